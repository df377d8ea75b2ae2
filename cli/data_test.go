package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// homeAt leaves the test with no data folder but the usual ones.
func homeAt(t *testing.T, home string) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("HOME", home)
	for _, name := range []string{"XDG_CONFIG_HOME", "DECKWRIGHT_DATA", "DECKWRIGHT_DATABASE"} {
		t.Setenv(name, "")
	}
}

func claimed(t *testing.T, flags dataFlags) (folder string, release func()) {
	t.Helper()
	at, release, err := flags.claim(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(release)
	return at.Folder, release
}

func TestAServerFindsSomewhereToKeepItsRooms(t *testing.T) {
	// No folder can be made under a file, even by root.
	for _, home := range []string{"", os.DevNull} {
		homeAt(t, home)
		if folder, _ := claimed(t, dataFlags{}); folder != "deckwright-data" {
			t.Errorf("with the home %q, rooms are in %s", home, folder)
		}
	}
	homeAt(t, os.DevNull)
	if err := os.WriteFile("deckwright-data", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if folder, _ := claimed(t, dataFlags{}); filepath.Dir(folder) != os.TempDir() {
		t.Errorf("with neither usual folder, rooms are in %s", folder)
	}
	named := dataFlags{folder: "deckwright-data"}
	if at, _, err := named.claim(t.Context()); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("a named folder that cannot be made gave %v (%v)", at, err)
	}
}

func TestASecondServerKeepsItsOwnRooms(t *testing.T) {
	homeAt(t, t.TempDir())
	first, stop := claimed(t, dataFlags{})
	if second, _ := claimed(t, dataFlags{}); second != filepath.Join(first, "server-2") {
		t.Errorf("two servers use %s and %s", first, second)
	}
	if named, _ := claimed(t, dataFlags{folder: first}); named != first {
		t.Errorf("one that named %s uses %s", first, named)
	}
	stop()
	if restarted, _ := claimed(t, dataFlags{}); restarted != first {
		t.Errorf("a restart moved from %s to %s", first, restarted)
	}
}
