package canon

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
)

// A Citation ties a claim about a card to a passage.
type Citation struct {
	ID      Label  `json:"id"`
	Card    string `json:"card"` // the id by default
	Book    string `json:"book"`
	Chapter Label  `json:"chapter"` // "" for anywhere in the book
	Quote   string `json:"quote"`
	Claim   string `json:"claim"`
	MinedBy string `json:"mined_by"`

	At finding.Place `json:"-"`
}

// CardID returns the card that the citation is for.
func (c Citation) CardID() string { return cmp.Or(c.Card, string(c.ID)) }

// A Label is text that may be written as a number.
type Label string

// UnmarshalJSON implements [json.Unmarshaler].
func (l *Label) UnmarshalJSON(data []byte) error {
	var number json.Number
	if data[0] != '"' && json.Unmarshal(data, &number) == nil {
		*l = Label(number)
		return nil
	}
	return json.Unmarshal(data, (*string)(l))
}

// ParseCitations reads one JSON object a line. Fields that it does not know are ignored.
func ParseCitations(file, text string) (citations []Citation, findings finding.List) {
	findings = parseLines(file, text, BadCitation, func(c Citation, at finding.Place) {
		c.At = at
		citations = append(citations, c)
	})
	return citations, findings
}

func parseLines[T any](file, text, code string, add func(T, finding.Place)) (findings finding.List) {
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		var value T
		at := finding.Place{File: file, Line: i + 1}
		if err := decodeObject(line, &value); err != nil {
			findings.Addf(at, code, line, "%v", err)
		} else {
			add(value, at)
		}
	}
	return findings
}

func decodeObject(line string, into any) error {
	if line[0] != '{' {
		return errors.New("each line must be one JSON object, from { to }")
	}
	err := json.Unmarshal([]byte(line), into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mismatch.Field, "a field"), mismatch.Value)
	} else if err != nil {
		return fmt.Errorf("this line is not one whole JSON object: %w", err)
	}
	return nil
}
