package gate

import (
	"testing"

	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/canon"
)

// cited is duel with a sound canon, after a change to it. The verdict is a fixture of format 1.
func cited(change func(baketest.Dir)) planter {
	return duel(func(d baketest.Dir) {
		d.Write("canon/books/march.md", "# The March\n\n## I. Ford\n\nThe knight came to the ford\nwith a wolf at his heel.\n\n## II. Gate\n\nNobody opened.\n")
		d.Write("canon/books/siege.txt", "They ate the horses first.\n")
		d.Write("gates/canon.yaml", "cite: [knight]\n")
		d.Write(canon.CitationsFile, "\n"+`{"id": "knight", "book": "march.md", "chapter": "Ford", "mined_by": "miner", `+
			`"quote": "The knight came to the ford with a wolf", "claim": "He keeps a wolf."}`+"\n")
		d.Write(canon.VerdictsFile, `{"format":1,"id":"knight","supports":true,"judged_by":"judge","digest":"6422b4aa2dce5a9e4b2fc2a8"}`+"\n")
		change(d)
	})
}

func citedBut(file, old, with string) planter {
	return cited(func(d baketest.Dir) { d.Edit(file, old, with) })
}

func init() {
	const citations, verdicts = canon.CitationsFile, canon.VerdictsFile
	plants[canonGate] = []plant{
		{"bad-citation", citations + ":2", citedBut(citations, `"claim"`, `"clam"`)},
		{"bad-citation", citations + ":2", citedBut(citations, `"id": "knight"`, `"id": "knight", "card": "knave"`)},
		{"bad-citation", citations + ":1", citedBut(citations, "\n", "{\n")},
		{"unknown-book", citations + ":2", citedBut(citations, "march.md", "marsh.md")},
		{"bad-book", "canon/books/list.json:1", citedBut("canon/books/list.json", "", "[1,")},
		{"unknown-chapter", citations + ":2", citedBut(citations, `"Ford"`, "3")},
		{"wrong-chapter", citations + ":2", citedBut(citations, `"Ford"`, `"II"`)},
		{"wrong-book", citations + ":2", citedBut(citations, "march.md", "siege.txt")},
		{"altered-word", citations + ":2", citedBut("canon/books/march.md", "a wolf", "a dog")},
		{"invented", citations + ":2", citedBut(citations, "came to the ford with", "was raised in a cave by")},
		{"uncited", "cards/units.yaml:20", citedBut("gates/canon.yaml", "knight", "unit")},
		{"unknown-choice", "gates/canon.yaml:1", citedBut("gates/canon.yaml", "knight", "units")},
		{"unjudged", citations + ":2", citedBut(verdicts, "", "")},
		{"lapsed-verdict", citations + ":2", citedBut(citations, "keeps a wolf", "keeps wolves")},
		{"lapsed-verdict", citations + ":2", citedBut(citations, "with a wolf", "with a wolf at his heel")},
		{"self-judged", verdicts + ":1", citedBut(verdicts, `"judge"`, `"Miner "`)},
		{"rejected", citations + ":2", citedBut(verdicts, "true", "false")},
		{"bad-verdict", verdicts + ":1", citedBut(verdicts, `"format":1`, `"format":2`)},
		{"bad-verdict", verdicts + ":1", citedBut(verdicts, `"knight"`, `"knave"`)},
	}
}

func TestAVerdictOutlastsRewrapping(t *testing.T) {
	if findings := findingsOf(t, canonGate, citedBut(canon.CitationsFile, "ford with", `ford\n  with`)(t)); len(findings) > 0 {
		t.Error(findings)
	}
}
