package gate

import (
	"strings"
	"testing"
)

func TestASmallGateSampleSaysWhatItLetPass(t *testing.T) {
	s := banded("", "gate: 5\n    measures: [{measure: win-rate, min: 10%}]")(t)
	findings, summary, _ := checkBalance(s)
	if len(findings) > 0 || !strings.Contains(summary, "1 outside") || !strings.Contains(summary, "is 0.0%, not at least 10%") {
		t.Errorf("got %v, %q", findings, summary)
	}
	s.Full = true
	if findings, _, _ := checkBalance(s); len(findings) != 1 {
		t.Errorf("at full size, got %v", findings)
	}
	if findings, _, _ := checkBalance(banded("", "gate: 5\n    measures: [{measure: win-rate, min: 60%}]")(t)); len(findings) != 1 {
		t.Errorf("far outside its band, got %v", findings)
	}
}
