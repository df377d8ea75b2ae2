package server_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/store"
)

// A view is a page as somebody has it open. Its forms are sent as a browser would send them.
type view struct {
	*world
	who    person
	at     *url.URL
	status int
	root   *html.Node
}

// browse asks for a page, and follows where it leads.
func (w *world) browse(who person, request, form string) view {
	w.t.Helper()
	got := w.call(request, "", form, "Cookie", account.Cookie+"="+who.token, "Content-Type", "application/x-www-form-urlencoded", "Accept", "text/html")
	at, err := url.Parse(strings.Fields(request)[1])
	must(w.t, err)
	if cookie, err := http.ParseSetCookie(got.header.Get("Set-Cookie")); err == nil {
		who.token = cookie.Value
	}
	if got.status == http.StatusSeeOther {
		next, err := at.Parse(got.header.Get("Location"))
		must(w.t, err)
		return w.browse(who, "GET "+next.RequestURI(), "")
	}
	root, err := html.Parse(strings.NewReader(got.text))
	must(w.t, err)
	return view{w, who, at, got.status, root}
}

func attribute(n *html.Node, name string) (value string, has bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func wording(n *html.Node) string {
	var words []string
	for each := range n.Descendants() {
		if each.Type == html.TextNode {
			words = append(words, strings.Fields(each.Data)...)
		}
	}
	return strings.Join(words, " ")
}

// filled returns what a form would send as it stands.
func filled(form *html.Node) url.Values {
	values := url.Values{}
	for n := range form.Descendants() {
		name, _ := attribute(n, "name")
		value, _ := attribute(n, "value")
		kind, _ := attribute(n, "type")
		_, checked := attribute(n, "checked")
		_, selected := attribute(n, "selected")
		switch {
		case n.Type != html.ElementNode:
		case n.Data == "input" && (kind != "checkbox" || checked):
			values.Add(name, value)
		case n.Data == "textarea":
			values.Set(name, wording(n))
		case n.Data == "option" && (selected || n.PrevSibling == nil):
			name, _ = attribute(n.Parent, "name")
			values.Set(name, value)
		}
	}
	return values
}

// find returns the first button with a label, in a form that has the field given as "Label @name=value".
func (v view) find(label string) (form, button *html.Node) {
	v.t.Helper()
	label, field, _ := strings.Cut(label, " @")
	having, _ := url.ParseQuery(field)
	for n := range v.root.Descendants() {
		if n.Type != html.ElementNode || n.Data != "button" || wording(n) != label {
			continue
		}
		for form = n; form.Data != "form"; form = form.Parent {
		}
		fits := true
		for name := range having {
			fits = fits && filled(form).Get(name) == having.Get(name)
		}
		if fits {
			return form, n
		}
	}
	v.t.Fatalf("%s has no button %q with %s: %s", v.at, label, field, wording(v.root))
	return nil, nil
}

// press sends a form, with the fields that are typed as a query is.
func (v view) press(label, typed string) view {
	v.t.Helper()
	form, button := v.find(label)
	values := filled(form)
	if name, has := attribute(button, "name"); has {
		value, _ := attribute(button, "value")
		values.Set(name, value)
	}
	changes, err := url.ParseQuery(typed)
	must(v.t, err)
	for name := range changes {
		values[name] = changes[name]
	}
	action, _ := attribute(form, "action")
	to, err := v.at.Parse(action)
	must(v.t, err)
	return v.browse(v.who, "POST "+to.RequestURI(), values.Encode())
}

func (v view) says(status int, phrases ...string) view {
	v.t.Helper()
	text := wording(v.root)
	if v.status != status || slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(text, phrase) }) {
		v.t.Fatalf("%s should give %d and say %q, but gave %d and says: %s", v.at, status, phrases, v.status, text)
	}
	return v
}

// dump returns the text of every table of an SQLite store.
func (w *world) dump() map[string]string {
	ctx, db, all := w.t.Context(), w.hall.Store, map[string]string{}
	tables, err := store.List(ctx, db, store.Column[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%'`)
	must(w.t, err)
	for _, table := range tables {
		rows, err := store.List(ctx, db, func(rows *sql.Rows, line *string) error {
			columns, _ := rows.Columns()
			values, into := make([]any, len(columns)), make([]any, len(columns))
			for i := range into {
				into[i] = &values[i]
			}
			err := rows.Scan(into...)
			*line = fmt.Sprintln(values...)
			return err
		}, `SELECT * FROM `+table)
		must(w.t, err)
		all[table] = strings.Join(rows, "")
	}
	return all
}
