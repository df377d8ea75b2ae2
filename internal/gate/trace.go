package gate

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// A textFile is a stylesheet or Go source that a fault on a screen may be traced to.
type textFile struct{ path, text string }

func (f textFile) at(offset int) finding.Place {
	before := f.text[:offset]
	return finding.Place{File: f.path, Line: strings.Count(before, "\n") + 1, Column: offset - strings.LastIndex(before, "\n")}
}

// screenCode is what a game's screens are made from.
type screenCode struct {
	styles, shared []textFile // the game's stylesheets, and the framework's
	programs       []textFile // the game's Go files, if they are at hand
}

// screenCode finds the files that the game's stylesheet was embedded from,
// beside its content. Whatever is not among them is named as it is served.
func (s *Subject) screenCode() (code screenCode) {
	rest := s.Edition.App.Style
	for _, f := range s.besideContent() {
		if filepath.Ext(f.path) == ".go" {
			code.programs = append(code.programs, f)
		} else if f.text != "" && strings.Contains(rest, f.text) {
			code.styles, rest = append(code.styles, f), strings.Replace(rest, f.text, "", 1)
		}
	}
	if strings.TrimSpace(rest) != "" {
		code.styles = append(code.styles, textFile{s.Edition.Pack.ID + " (built in)/screen.css", rest})
	}
	code.shared = readAll(browser.Files(), "internal/browser/static", ".css")
	return code
}

func (s *Subject) besideContent() []textFile {
	if s.Baked == nil || !s.Baked.Folder.Writable() {
		return nil
	}
	game := filepath.Join(s.Baked.Folder.Path, "..")
	if programs, _ := fs.Glob(os.DirFS(game), "*.go"); len(programs) == 0 {
		return nil // the folder stands alone, among who knows what
	}
	return append(readAll(os.DirFS(game), game, ".css"), readAll(os.DirFS(game), game, ".go")...)
}

func readAll(files fs.FS, under, extension string) (read []textFile) {
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read cannot be blamed
		case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case strings.HasSuffix(name, extension) && !strings.HasSuffix(name, "_test.go"):
			text, _ := fs.ReadFile(files, name)
			read = append(read, textFile{filepath.Join(under, name), string(text)})
		}
		return nil
	})
	return read
}

// search returns the first place where a pattern's group matches.
func search(files []textFile, before, literal, after string) (finding.Place, bool) {
	pattern, err := regexp.Compile(before + "(" + regexp.QuoteMeta(literal) + ")" + after)
	if err != nil || literal == "" {
		return finding.Place{}, false
	}
	for _, f := range files {
		if match := pattern.FindStringSubmatchIndex(f.text); match != nil {
			return f.at(match[2]), true
		}
	}
	return finding.Place{}, false
}

// fading returns the first rule to set the opacity of one of an element's classes.
func fading(sheets []textFile, element string) (finding.Place, bool) {
	for _, class := range strings.Split(element, ".")[1:] {
		if at, found := search(sheets, `\.`, class, `(?:[^-\w{}][^{}]*)?\{[^}]*\bopacity:`); found {
			return at, true
		}
	}
	return finding.Place{}, false
}

// wholeGame is where to report what cannot be traced to a line.
func (s *Subject) wholeGame() finding.Place {
	if s.Baked == nil {
		return finding.Place{File: s.Edition.Pack.ID}
	}
	return finding.Place{File: s.Baked.Folder.File("pack.yaml"), Line: 1}
}

func (s *Subject) themeLineage(id string) []*source.Node {
	if s.Baked == nil {
		return nil
	}
	return s.Baked.ThemeLineage(id)
}

// holding returns the first value in or under some nodes that passes a test, or nil.
func holding(nodes []*source.Node, test func(text string) bool) *source.Node {
	for _, n := range nodes {
		if n == nil {
			continue
		}
		if n.Kind == source.Scalar && test(n.Text) {
			return n
		}
		if inner := holding(n.Items, test); inner != nil {
			return inner
		}
	}
	return nil
}

// follow returns the value at a path of keys, or nil.
func follow(n *source.Node, path ...string) *source.Node {
	for _, key := range path {
		n = n.Get(key)
	}
	return n
}
