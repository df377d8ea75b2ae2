package canon

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
)

// A Canon is a content folder's books, citations and verdicts.
type Canon struct {
	*Library
	Citations []Citation
	Verdicts  []Verdict
}

// LibraryOf returns a content folder's books.
func LibraryOf(folder bake.Folder) *Library {
	books, _ := fs.Sub(folder.FS(), BooksDir) // the name is valid
	return Open(books)
}

// Read returns a folder's canon, without the lines that are malformed. Those are the findings.
func Read(folder bake.Folder) (*Canon, finding.List) {
	c := &Canon{Library: LibraryOf(folder)}
	var findings finding.List
	read := func(name, code string) string {
		text, err := readText(folder.FS(), name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			findings.Addf(finding.Place{File: folder.File(name)}, code, "", "cannot read this file: %v", err)
		}
		return text
	}
	citations, faults := ParseCitations(folder.File(CitationsFile), read(CitationsFile, BadCitation))
	findings = append(findings, faults...)
	for _, citation := range citations {
		c.addCitation(citation, &findings)
	}
	faults = parseLines(folder.File(VerdictsFile), read(VerdictsFile, BadVerdict), BadVerdict, func(v Verdict, at finding.Place) {
		v.At = at
		c.addVerdict(v, &findings)
	})
	return c, append(findings, faults...)
}

// Cites reports whether there is a citation with an id.
func (c *Canon) Cites(id Label) bool {
	return slices.ContainsFunc(c.Citations, func(citation Citation) bool { return citation.ID == id })
}

func (c *Canon) addCitation(citation Citation, findings *finding.List) {
	id := string(citation.ID)
	for _, field := range [][2]string{{"an id", id}, {"a claim", citation.Claim}, {"mined_by", citation.MinedBy}} {
		if strings.TrimSpace(field[1]) == "" {
			findings.Addf(citation.At, BadCitation, id, "a game's citation needs %s", field[0])
			return
		}
	}
	if c.Cites(citation.ID) {
		findings.Addf(citation.At, BadCitation, id, `an earlier citation has the id %q; give this another, and name its card in "card"`, id)
		return
	}
	c.Citations = append(c.Citations, citation)
}

func (c *Canon) addVerdict(v Verdict, findings *finding.List) {
	switch id := string(v.ID); {
	case v.Format != verdictFormat:
		findings.Addf(v.At, BadVerdict, id, "this verdict is in format %d, but this program reads format %d", v.Format, verdictFormat)
	case strings.TrimSpace(v.JudgedBy) == "":
		findings.Addf(v.At, BadVerdict, id, "a verdict needs judged_by")
	case c.verdictOn(v.ID) >= 0:
		findings.Addf(v.At, BadVerdict, id, "%s has an earlier verdict; keep one", id)
	default:
		c.Verdicts = append(c.Verdicts, v)
	}
}
