package manual

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../.."

func pages(t *testing.T) map[string]Page {
	t.Helper()
	read := map[string]Page{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md", "deploy/*.md", "bench/*.md", "bench/*/*.md"} {
		files, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, file := range files {
			var err error
			if read[file], err = Read(file); err != nil {
				t.Fatal(err)
			}
		}
	}
	return read
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	all, linked := pages(t), map[string]bool{}
	for file, page := range all {
		for _, link := range page.Links {
			address, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", file, err)
				continue
			} else if address.IsAbs() {
				continue
			}
			target := file
			if address.Path != "" {
				target = filepath.Join(filepath.Dir(file), address.Path)
			}
			if _, err := os.Stat(target); err != nil || address.Fragment != "" && !all[target].Anchors[address.Fragment] {
				t.Errorf("%s links to %s, which is not there", file, link)
			}
			linked[target] = linked[target] || file == filepath.Join(root, "README.md") || !strings.HasSuffix(target, ".md")
		}
	}
	for _, pattern := range []string{"docs/*.md", "docs/*/*"} {
		files, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, file := range files {
			if !linked[file] {
				t.Errorf("%s is a page that the README does not list, or a picture that no page shows", file)
			}
		}
	}
}
