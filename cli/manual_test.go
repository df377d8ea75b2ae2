package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deckwright/deckwright/internal/manual"
)

func commands(under *cobra.Command) (all []*cobra.Command) {
	for _, command := range under.Commands() {
		all = append(append(all, command), commands(command)...)
	}
	return slices.DeleteFunc(all, func(c *cobra.Command) bool { return c.Hidden || c.Name() == "help" })
}

func newRoot() *cobra.Command {
	root := (&tool{}).root()
	root.Use = "deckwright"
	return root
}

func TestTheManualListsEveryFlag(t *testing.T) {
	var text strings.Builder
	for _, command := range commands(newRoot()) {
		if command.HasSubCommands() && !command.HasAvailableLocalFlags() {
			continue
		}
		usage := strings.TrimSuffix(command.UseLine(), " [flags]")
		fmt.Fprintf(&text, "\n### %s\n\n`%s`: %s.\n", strings.TrimPrefix(command.CommandPath(), "deckwright "), usage, command.Short)
		if command.HasAvailableLocalFlags() {
			text.WriteString("\n| Flag | Meaning | Default |\n|---|---|---|\n")
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			preset := "`" + flag.DefValue + "`"
			if flag.Name == "workers" {
				preset = "One for each core"
			} else if slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue) {
				preset = ""
			}
			if _, help := pflag.UnquoteUsage(flag); !flag.Hidden {
				fmt.Fprintf(&text, "| `--%s` | %s | %s |\n", flag.Name, manual.Cell(help), preset)
			}
		})
	}
	if err := manual.Hold("../docs/flags.md", "## By command", text.String()); err != nil {
		t.Error(err)
	}
}

var (
	typed  = regexp.MustCompile(`(?m)(?:^|\$ |&& |[ .]/|cmd/)deckwright ([a-z][^#|&>\n]*)`)
	flagIn = regexp.MustCompile(`[ \[]--([a-z-]+)`)
)

func TestTheManualUsesOnlyRealCommandsAndFlags(t *testing.T) {
	root := newRoot()
	files, _ := filepath.Glob("../docs/*.md")
	games, _ := filepath.Glob("../docs/games/*.md")
	for _, file := range slices.Concat(files, games, []string{"../README.md"}) {
		page, err := manual.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range page.Blocks {
			for _, line := range typed.FindAllStringSubmatch(strings.ReplaceAll(block.Text, "\\\n", " "), -1) {
				if isScript := block.Info == "sh" || strings.HasPrefix(block.Info, "console") && strings.HasPrefix(line[0], "$"); isScript {
					mustBeReal(t, root, block.Place, line[1])
				}
			}
		}
	}
}

func mustBeReal(t *testing.T, root *cobra.Command, place, line string) {
	t.Helper()
	command, _, err := root.Find(strings.Fields(line))
	if err != nil || command.HasSubCommands() && !command.HasAvailableLocalFlags() {
		t.Errorf("%s: there is no command %q", place, line)
		return
	}
	for _, flag := range flagIn.FindAllStringSubmatch(line, -1) {
		if command.Flag(flag[1]) == nil && flag[1] != "help" {
			t.Errorf("%s: %s has no --%s", place, command.CommandPath(), flag[1])
		}
	}
}

func TestTheManualNamesEveryCommand(t *testing.T) {
	page, err := os.ReadFile("../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range commands(newRoot()) {
		if name := strings.TrimPrefix(command.CommandPath(), "deckwright "); !command.HasSubCommands() && !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("docs/commands.md does not list %s", name)
		}
	}
}
