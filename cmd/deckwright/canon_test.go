package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
)

func TestACopiedWorldHasItsOwnChronicles(t *testing.T) {
	t.Parallel()
	p, s := chromium.Open(t, 1280, 800), newShell(t).with("DECKWRIGHT_SOURCE="+os.Getenv("DECKWRIGHT_SOURCE"))
	s.run("deckwright", "new", "my-world", "--from", "cosmic-grimdark")
	book := filepath.Join("my-world", "canon", "books", "teapot.md")
	if err := os.WriteFile(s.path(book), []byte("# The Teapot Papers\n\n## 1. Leaves\n\nThe pot was warmed.\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	site, _ := s.export("deckwright", 0, "my-world")
	for _, url := range []string{s.serve("deckwright", "My World", "my-world") + "my-world/", newHost(t).put("/", site)} {
		p.Go(url + "#chronicles")
		mustShow(t, p, "#book-teapot", "The Teapot Papers")
	}
}
