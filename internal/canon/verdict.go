package canon

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
)

// The ways in which a citation can lack a verdict in its favour.
const (
	Unjudged   = "unjudged"
	Lapsed     = "lapsed-verdict"
	SelfJudged = "self-judged"
	Rejected   = "rejected"
	BadVerdict = "bad-verdict"
)

// verdictFormat is the version of a verdict's line, and of how its digest is made.
const verdictFormat = 1

// A Verdict says whether a citation's passage supports its claim.
type Verdict struct {
	Format   int    `json:"format"`
	ID       Label  `json:"id"`
	Supports bool   `json:"supports"`
	JudgedBy string `json:"judged_by"`
	Note     string `json:"note,omitempty"`
	// Digest is of the claim and the passage that were judged.
	Digest string `json:"digest"`

	At finding.Place `json:"-"`
}

// digest ignores only spacing: a comma can change what a passage supports.
func (c Citation) digest() string {
	sum := sha256.Sum256([]byte(english.Unwrap(c.Claim) + "\n" + english.Unwrap(c.Quote)))
	return hex.EncodeToString(sum[:12])
}

func samePerson(a, b string) bool { return strings.EqualFold(english.Unwrap(a), english.Unwrap(b)) }

// Standing returns what keeps a citation from counting as judged and upheld, or nil.
func (c *Canon) Standing(citation Citation) *finding.Finding {
	fault := func(at finding.Place, code, format string, args ...any) *finding.Finding {
		var one finding.List
		one.Addf(at, code, string(citation.ID), format, args...)
		return &one[0]
	}
	at := c.verdictOn(citation.ID)
	if at < 0 {
		return fault(citation.At, Unjudged, "nobody has judged whether the passage of %s supports its claim; see canon judge", citation.ID)
	}
	switch v := c.Verdicts[at]; {
	case v.Digest != citation.digest():
		return fault(citation.At, Lapsed, "the claim or the passage of %s has changed since %s judged it; see canon judge", citation.ID, v.JudgedBy)
	case samePerson(v.JudgedBy, citation.MinedBy):
		return fault(v.At, SelfJudged, "%s both mined and judged %s", v.JudgedBy, citation.ID)
	case !v.Supports:
		return fault(citation.At, Rejected, "%s found that the passage of %s does not support its claim%s",
			v.JudgedBy, citation.ID, strings.TrimSuffix(": "+v.Note, ": "))
	}
	return nil
}

func (c *Canon) verdictOn(id Label) int {
	return slices.IndexFunc(c.Verdicts, func(v Verdict) bool { return v.ID == id })
}

// Judge records a verdict on a citation, in place of any earlier one.
func (c *Canon) Judge(id, by string, supports bool, note string) error {
	var ids []string
	for _, citation := range c.Citations {
		ids = append(ids, string(citation.ID))
	}
	at := slices.Index(ids, id)
	if at < 0 {
		return fmt.Errorf("there is no citation %q%s", id, finding.Hint(id, ids))
	}
	citation := c.Citations[at]
	if samePerson(by, citation.MinedBy) {
		return fmt.Errorf("%s mined %s, so someone else must judge it", citation.MinedBy, id)
	}
	if check := c.Verify(citation); !check.OK {
		return fmt.Errorf("%s cannot be judged yet: %s", id, check.Message)
	}
	v := Verdict{Format: verdictFormat, ID: citation.ID, Supports: supports, JudgedBy: strings.TrimSpace(by), Note: note, Digest: citation.digest()}
	if earlier := c.verdictOn(citation.ID); earlier >= 0 {
		c.Verdicts[earlier] = v
	} else {
		c.Verdicts = append(c.Verdicts, v)
	}
	return nil
}

// VerdictsText returns the verdicts as their file holds them.
func (c *Canon) VerdictsText() []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, v := range c.Verdicts {
		_ = encoder.Encode(v) // it holds only text and numbers
	}
	return text.Bytes()
}
