package gate

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/prose"
	"github.com/deckwright/deckwright/internal/source"
)

const (
	badWaiver         = "bad-waiver"
	unexplainedWaiver = "unexplained-waiver"
	unusedWaiver      = "unused-waiver"
)

// waiversGate runs last, and whenever a game has waivers.
var waiversGate = &gate{
	name:  "waivers",
	about: "each waiver has a reason, and is still needed",
	codes: []string{badWaiver, unexplainedWaiver, unusedWaiver},
	run:   func(s *Subject) (finding.List, string, error) { return s.waivers.check() },
}

// waiverSettings is one entry of gates/waivers.yaml.
type waiverSettings struct {
	Code   string `json:"code"`
	Reason string `json:"reason,omitempty"`
	Gate   string `json:"gate,omitempty" help:"For a code that two gates have"`
	File   string `json:"file,omitempty" help:"Within the content folder; * stands for any part of a name"`
	Quote  string `json:"quote,omitempty" help:"Words that the finding's quote must have"`
}

// A waiver forgives the findings that fit all that it gives.
type waiver struct {
	waiverSettings
	at finding.Place
	// awaited are the gates that could use it, and have not run in full.
	awaited []string
	used    int
}

type waivers struct {
	folder string
	all    []*waiver
	faults finding.List
}

func readWaivers(s *Subject, gates []*gate) *waivers {
	var entries []waiverSettings
	root, faults := s.settings("waivers", &entries)
	ws := &waivers{faults: faults}
	if faults != nil || len(entries) == 0 {
		return ws
	}
	ws.folder = s.Baked.Folder.Path
	codes := map[string][]string{}
	for _, g := range gates {
		if g != waiversGate {
			codes[g.name] = g.codes
		}
	}
	var style prose.Style
	_, _ = s.settings("style", &style) // its faults are the prose gate's
	codes[proseGate.name] = slices.AppendSeq(slices.Clone(proseGate.codes), maps.Keys(style.Modes))
	for i, entry := range entries {
		ws.add(entry, root.Items[i], codes)
	}
	return ws
}

// add takes a waiver if it is sound. One that is not forgives nothing.
func (ws *waivers) add(entry waiverSettings, n *source.Node, codes map[string][]string) {
	w, names := &waiver{waiverSettings: entry, at: n.At}, slices.Sorted(maps.Keys(codes))
	var known []string
	for _, name := range names {
		if entry.Gate != "" && entry.Gate != name {
			continue
		}
		if known = append(known, codes[name]...); slices.Contains(codes[name], entry.Code) {
			w.awaited = append(w.awaited, name)
		}
	}
	_, badGlob := path.Match(entry.File, "")
	switch {
	case known == nil:
		ws.faults.Addf(n.Get("gate").At, badWaiver, entry.Gate, "there is no gate %q whose findings can be waived%s", entry.Gate, finding.Hint(entry.Gate, names))
	case w.awaited == nil:
		ws.faults.Addf(n.Get("code").At, badWaiver, entry.Code, "there is no code %q to waive%s", entry.Code, finding.Hint(entry.Code, known))
	case badGlob != nil:
		ws.faults.Addf(n.Get("file").At, badWaiver, entry.File, "%q is not a file's name or a pattern of names", entry.File)
	case len(english.Keys(entry.Reason)) == 0:
		ws.faults.Addf(n.At, unexplainedWaiver, entry.Code, "this waiver of %s needs a reason", entry.Code)
	default:
		ws.all = append(ws.all, w)
	}
}

// widen adds this gate to a choice of gates, if there are waivers. If it was chosen,
// it adds those that the waivers are for, as only they can show that one is needed.
func (ws *waivers) widen(only []string) []string {
	if len(only) == 0 || len(ws.all)+len(ws.faults) == 0 {
		return only
	}
	wider := append(slices.Clone(only), waiversGate.name)
	if slices.Contains(only, waiversGate.name) {
		for _, w := range ws.all {
			wider = append(wider, w.awaited...)
		}
	}
	return wider
}

// apply takes out of a result whatever is waived. The first waiver to fit gets the credit.
func (ws *waivers) apply(r Result) Result {
	found := len(r.Findings)
	r.Findings = slices.DeleteFunc(r.Findings, func(f finding.Finding) bool {
		at := slices.IndexFunc(ws.all, func(w *waiver) bool { return w.fits(f, ws.folder) })
		if at >= 0 {
			ws.all[at].used++
		}
		return at >= 0
	})
	if waived := found - len(r.Findings); waived > 0 {
		r.Summary += fmt.Sprintf("; %d waived", waived)
	}
	for _, w := range ws.all {
		w.awaited = slices.DeleteFunc(w.awaited, func(name string) bool { return name == r.Gate && r.Skipped == nil })
	}
	return r
}

func (w *waiver) fits(f finding.Finding, folder string) bool {
	file := f.File
	if inside, err := filepath.Rel(folder, file); err == nil {
		file = inside
	}
	inFile, _ := path.Match(w.File, filepath.ToSlash(file))
	return f.Code == w.Code && (w.Gate == "" || w.Gate == f.Gate) && (w.File == "" || inFile) &&
		strings.Contains(english.Fold(english.Unwrap(f.Quote)), english.Fold(english.Unwrap(w.Quote)))
}

func (ws *waivers) check() (findings finding.List, summary string, skipped error) {
	findings, used := slices.Clone(ws.faults), 0
	for _, w := range ws.all {
		if w.used > 0 {
			used++
		} else if len(w.awaited) == 0 {
			findings.Addf(w.at, unusedWaiver, cmp.Or(w.Quote, w.Code), "this waiver of %s forgives nothing; delete it", w.Code)
		}
	}
	summary = fmt.Sprintf("%d in use", used)
	if used < len(ws.all) {
		summary += fmt.Sprintf(", and %d for gates that did not run", len(ws.all)-used)
	}
	return findings.InOrder(), summary, nil
}
