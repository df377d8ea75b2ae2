// Package browser holds what every page loads: the script, the stylesheets and the fonts.
package browser

import (
	"embed"
	"io/fs"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

//go:embed static
var static embed.FS

// Files returns what is served under static/.
func Files() fs.FS {
	files, _ := fs.Sub(static, "static") // the name is valid
	return files
}

// Page is an HTML document. root is the way from it to the top of the site.
func Page(root, title string, head g.Node, body ...g.Node) g.Node {
	sheets := []string{"base", "card", "pages", "generic"}
	return Doctype(HTML(Lang("en"),
		Head(Meta(Charset("utf-8")), Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			TitleEl(g.Text(title)), Link(Rel("icon"), Href(root+"static/icon.svg")),
			g.Map(sheets, func(name string) g.Node { return Link(Rel("stylesheet"), Href(root+"static/"+name+".css")) }),
			head),
		Body(body...)))
}
