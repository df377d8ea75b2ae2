package tour

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// A page is what a frame offers.
type page struct {
	main               string // the frame after its bar
	revision, elements int
	// features are the kinds of element in it: each tag with its classes, and with
	// each attribute that a stylesheet may answer to.
	features []string

	links, acts, picks, opens, inspects []string
	form, saveCode                      string
}

func parse(frame string) *page {
	p, tokens := new(page), html.NewTokenizer(strings.NewReader(frame))
	_, p.main, _ = strings.Cut(frame, "<main")
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		tag, attributes := tokens.Token(), map[string]string{}
		for _, a := range tag.Attr {
			attributes[a.Key] = a.Val
		}
		if attributes["id"] == "save-code" && tokens.Next() == html.TextToken {
			p.saveCode = string(tokens.Text())
		}
		if attributes["id"] == "notice" && tokens.Next() == html.TextToken {
			attributes["class"] += " speaking"
		}
		p.describe(tag, attributes["class"])
		if _, disabled := attributes["disabled"]; !disabled && attributes["aria-disabled"] != "true" {
			p.offer(tag.Attr)
		}
	}
	return p
}

func (p *page) describe(tag html.Token, class string) {
	p.elements++
	name := tag.Data + "." + class
	p.features = append(p.features, name)
	for _, a := range tag.Attr {
		switch {
		case a.Key == "aria-pressed", a.Key == "aria-disabled":
			p.features = append(p.features, name+" "+a.Key+"="+a.Val)
		case a.Key == "disabled", strings.HasPrefix(a.Key, "data-"):
			p.features = append(p.features, name+" "+a.Key)
		}
	}
}

func (p *page) offer(attributes []html.Attribute) {
	for _, a := range attributes {
		switch a.Key {
		case "href":
			if address, ok := strings.CutPrefix(a.Val, "#"); ok {
				p.links = append(p.links, address)
			}
		case "data-act":
			p.acts = append(p.acts, a.Val)
		case "data-pick":
			p.picks = append(p.picks, a.Val)
		case "data-open", "popovertarget":
			p.opens = append(p.opens, a.Val)
		case "data-inspect":
			p.inspects = append(p.inspects, a.Val)
		case "data-submit":
			p.form = a.Val
		case "data-revision":
			p.revision, _ = strconv.Atoi(a.Val)
		}
	}
}
