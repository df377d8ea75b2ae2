package canon

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
)

func TestTheCorpusIsJudgedRightly(t *testing.T) {
	dir := corpus.Path(t, "canon")
	text, err := os.ReadFile(filepath.Join(dir, "citations.jsonl"))
	if err != nil || len(text) == 0 {
		t.Fatal("no citations: ", err)
	}
	library := Open(os.DirFS(dir))
	for line := range strings.Lines(string(text)) {
		var c struct {
			Citation
			OK  bool
			Why string
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		if check := library.Verify(c.Citation); check.OK != c.OK || !c.OK && check.Code != c.Why {
			t.Errorf("%s is %s, but got %+v", c.ID, c.Why, check)
		}
	}
}

func TestWhatSearchFindsCanBeCitedUntilAWordChanges(t *testing.T) {
	library, random := Open(os.DirFS(corpus.Path(t, "canon"))), rand.New(rand.NewPCG(1, 2))
	books, faults := library.Books()
	passages, total := Search(books, "night door", 1000)
	if len(faults) > 0 || total < 50 {
		t.Fatal(total, faults)
	}
	for i, p := range passages {
		c := Citation{Book: p.Book, Chapter: Label(p.Chapter), Quote: p.Quote}
		if check := library.Verify(c); !check.OK || check.Found.Line != p.Line {
			t.Errorf("%+v: %+v", p, check)
		}
		if words := strings.Fields(p.Quote); i%4 == 0 {
			words[random.IntN(len(words))] = "turnip"
			c.Quote = strings.Join(words, " ")
			if check := library.Verify(c); check.Code != AlteredWord {
				t.Errorf("%q: %+v", c.Quote, check)
			}
		}
	}
}
