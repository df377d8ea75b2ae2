package gate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/program"
)

const nameWidth = len("vocabulary")

// String is the result as a terminal shows it.
func (r Result) String() string {
	var lines []string
	switch {
	case len(r.Findings) > 0:
		lines = append(lines, "FAIL  "+r.Gate, r.Findings.Error())
	case r.Skipped == nil:
		lines = append(lines, fmt.Sprintf("ok    %-*s %s", nameWidth, r.Gate, r.Summary))
	}
	if r.Skipped != nil {
		lines = append(lines, fmt.Sprintf("skip  %-*s %v", nameWidth, r.Gate, r.Skipped))
	}
	return strings.Join(lines, "\n")
}

// A Report is a run's results together, as --json prints them.
type Report struct {
	Findings finding.List `json:"findings"`
	OK       bool         `json:"ok"`
	Skipped  []Skip       `json:"skipped"`

	strict bool
}

// A Skip is a gate that could not run in full.
type Skip struct {
	Gate    string `json:"gate"`
	Reason  string `json:"reason"`
	Install string `json:"install,omitempty"` // how to get the program that it lacks
}

// NewReport gathers results. If strict, a skipped gate fails.
func NewReport(results []Result, strict bool) Report {
	report := Report{Findings: finding.List{}, Skipped: []Skip{}, strict: strict}
	for _, r := range results {
		if report.Findings = append(report.Findings, r.Findings...); r.Skipped == nil {
			continue
		}
		skip := Skip{Gate: r.Gate, Reason: r.Skipped.Error()}
		if missing, ok := errors.AsType[*program.Missing](r.Skipped); ok {
			skip.Install = missing.Install
		}
		report.Skipped = append(report.Skipped, skip)
	}
	report.OK = len(report.Findings) == 0 && (!strict || len(report.Skipped) == 0)
	return report
}

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Annotations returns the report as GitHub Actions workflow commands, which put
// each finding beside its line in a pull request.
func (r Report) Annotations() string {
	var text strings.Builder
	for _, f := range r.Findings {
		properties := "file=" + escapeProperty.Replace(inWorkspace(f.File))
		if f.Line > 0 {
			properties += fmt.Sprintf(",line=%d", f.Line)
		}
		if f.Column > 0 {
			properties += fmt.Sprintf(",col=%d", f.Column)
		}
		title := escapeProperty.Replace(f.Gate + ": " + f.Code)
		fmt.Fprintf(&text, "::error %s,title=%s::%s\n", properties, title, escapeMessage.Replace(f.Message))
	}
	level := "warning"
	if r.strict {
		level = "error"
	}
	for _, skip := range r.Skipped {
		fmt.Fprintf(&text, "::%s title=%s::%s\n", level, escapeProperty.Replace(skip.Gate+": skipped"), escapeMessage.Replace(skip.Reason))
	}
	return text.String()
}

// inWorkspace gives a path from the top of the repository, wherever the step runs.
func inWorkspace(file string) string {
	absolute, err := filepath.Abs(file)
	if workspace := os.Getenv("GITHUB_WORKSPACE"); err == nil && workspace != "" {
		if inside, err := filepath.Rel(workspace, absolute); err == nil && filepath.IsLocal(inside) {
			file = inside
		}
	}
	return filepath.ToSlash(file)
}
