// Package program finds the other programs that some commands need.
package program

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A Program is one that the user installs.
type Program struct {
	name, install string
	commands      []string
}

// The programs.
var (
	Chromium = Program{"Chromium", "apt install chromium, or brew install --cask google-chrome", []string{
		"chromium-headless-shell", "chrome-headless-shell", // these start with a third of the work
		"google-chrome", "chromium", "chromium-browser",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`, `C:\Program Files (x86)\Google\Chrome\Application\chrome.exe`,
		`C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe`, // Windows comes with it
	}}
	Tesseract = Program{"Tesseract", "apt install tesseract-ocr, or brew install tesseract", []string{"tesseract", `C:\Program Files\Tesseract-OCR\tesseract.exe`}}
)

// Missing is the error for a program that is not installed.
type Missing struct {
	Program, Install string
	problem          string
}

func (m *Missing) Error() string { return fmt.Sprintf("%s; install it with %s", m.problem, m.Install) }

// Find returns the program's path: that in DECKWRIGHT_ and its name, if it is
// set, or else the usual one. Its error is a [*Missing].
func (p Program) Find() (string, error) {
	variable := "DECKWRIGHT_" + strings.ToUpper(p.name)
	commands, problem := p.commands, fmt.Sprintf("%s is not on PATH, and %s is not set", p.name, variable)
	if named := os.Getenv(variable); named != "" {
		commands, problem = []string{named}, fmt.Sprintf("%s is not at %s, where %s says", p.name, named, variable)
	}
	for _, command := range commands {
		if path, err := exec.LookPath(command); err == nil {
			return path, nil
		}
	}
	return "", &Missing{p.name, p.install, problem}
}
