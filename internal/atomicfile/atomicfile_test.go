package atomicfile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOneFailureWritesNothing(t *testing.T) {
	dir := t.TempDir()
	first := filepath.Join(dir, "a")
	if err := WriteAll(map[string][]byte{first: []byte("old")}); err != nil {
		t.Fatal(err)
	}
	for _, impossible := range []string{filepath.Join(first, "under a file"), dir} {
		err := WriteAll(map[string][]byte{first: []byte("new"), filepath.Join(dir, "b"): nil, impossible: nil})
		text, _ := os.ReadFile(first)
		if left, _ := os.ReadDir(dir); err == nil || string(text) != "old" || len(left) != 1 {
			t.Errorf("%s: got %v, with %q and %v", impossible, err, text, left)
		}
	}
}

func TestALinkIsWrittenThrough(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if os.WriteFile(target, nil, 0o600) != nil || os.Symlink(target, link) != nil {
		t.Skip("there are no links here")
	}
	err := WriteAll(map[string][]byte{link: []byte("new")})
	if text, _ := os.ReadFile(target); err != nil || string(text) != "new" {
		t.Errorf("got %v, with %q", err, text)
	}
}
