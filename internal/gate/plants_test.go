package gate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/program"
	"github.com/deckwright/deckwright/table"
)

// A plant is a fault put into a game on purpose, and the finding that it must give.
type plant struct {
	code string
	at   string // the end of the file's path and the line, such as cards/units.yaml:3
	in   planter
}

// A planter returns a game with a fault in it.
type planter func(*testing.T) *Subject

// plants holds each gate's, which its own file adds.
var plants = map[*gate][]plant{}

// duel returns the small game of baketest, after a change to its content.
func duel(change func(baketest.Dir)) planter {
	return func(t *testing.T) *Subject {
		d := baketest.New(t)
		change(d)
		return OfFolder(bake.Folder{Path: d.Path}, table.App{Spec: baketest.Specs[0]})
	}
}

// edited is duel with one [baketest.Dir.Edit].
func edited(file, old, with string) planter {
	return duel(func(d baketest.Dir) { d.Edit(file, old, with) })
}

// findingsOf runs one gate. It skips the test if the gate needs a program that is missing.
func findingsOf(t *testing.T, g *gate, s *Subject) (findings finding.List) {
	t.Helper()
	results, err := Run(s, []string{g.name})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		if _, missing := errors.AsType[*program.Missing](r.Skipped); missing {
			t.Skip(r.Skipped)
		}
		findings = append(findings, r.Findings...)
	}
	return findings
}

// judged lets plants share a game, where starting a browser for each would be slow.
var judged = map[[2]any]finding.List{}

func sharedFindings(t *testing.T, g *gate, s *Subject) finding.List {
	t.Helper()
	key := [2]any{g, s}
	if judged[key] == nil {
		judged[key] = findingsOf(t, g, s)
	}
	return judged[key]
}

func (p plant) gave(f finding.Finding) bool {
	return f.Code == p.code && strings.HasSuffix(fmt.Sprintf("/%s:%d", filepath.ToSlash(f.File), f.Line), "/"+p.at)
}

func TestEachPlantedFaultIsFoundAtItsLine(t *testing.T) {
	for _, g := range gates {
		for _, p := range plants[g] {
			t.Run(g.name+"/"+p.code, func(t *testing.T) {
				found := sharedFindings(t, g, p.in(t))
				if !slices.ContainsFunc(found, func(f finding.Finding) bool { return f.Gate == g.name && p.gave(f) }) {
					t.Errorf("want %s at %s, got:\n%v", p.code, p.at, found)
				}
				for _, f := range found {
					if f.Gate == g.name && !slices.Contains(g.codes, f.Code) && !slices.Contains(yamlCodes, f.Code) {
						t.Errorf("%s is not among the gate's codes: %v", f.Code, f)
					}
				}
			})
		}
	}
}

func TestEveryCodeHasAPlant(t *testing.T) {
	for _, g := range gates {
		for _, code := range g.codes {
			if !slices.ContainsFunc(plants[g], func(p plant) bool { return p.code == code }) {
				t.Errorf("nothing plants the %s gate's %s", g.name, code)
			}
		}
	}
}

var (
	firstCell = regexp.MustCompile("(?m)^\\| (`.*?) \\|")
	codeTable = regexp.MustCompile(`(?m)^\| Code \|.*\n(\|.*\n)+`)
)

// A gate's section of the manual lists its codes in tables whose first column is Code.
func TestTheManualListsEveryCode(t *testing.T) {
	manual, err := os.ReadFile("../../docs/gates.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range gates {
		_, section, _ := strings.Cut(string(manual), "\n## "+g.name+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		var listed []string
		for _, row := range firstCell.FindAllStringSubmatch(strings.Join(codeTable.FindAllString(section, -1), ""), -1) {
			listed = append(listed, strings.Split(strings.ReplaceAll(row[1], "`", ""), ", ")...)
		}
		slices.Sort(listed)
		if want := slices.Sorted(slices.Values(g.codes)); !slices.Equal(listed, want) {
			t.Errorf("under %s, docs/gates.md lists\n%v\nbut the codes are\n%v", g.name, listed, want)
		}
	}
}
