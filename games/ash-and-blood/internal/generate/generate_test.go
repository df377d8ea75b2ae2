package main

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func TestASeedAlwaysGivesTheSameCards(t *testing.T) {
	folder := t.TempDir()
	if err := write(folder, defaultSeed); err != nil {
		t.Fatal(err)
	}
	files := source(defaultSeed)
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || string(got) != want {
			t.Errorf("%s differs the second time: %v", name, err)
		}
	}
	if len(files) != 9 || maps.Equal(files, source("another")) {
		t.Errorf("there are %d files, or the seed changes nothing", len(files))
	}
}
