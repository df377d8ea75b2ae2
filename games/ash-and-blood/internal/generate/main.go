// Command generate writes the cards of Ash and Blood as content source.
//
//	go run ./games/ash-and-blood/internal/generate
//
// It replaces the files that it writes, and with them any edits.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

const defaultSeed = "ash and blood"

func main() {
	seed := flag.String("seed", defaultSeed, "any text; the same seed gives the same cards")
	out := flag.String("out", "games/ash-and-blood/content/cards", "the folder to write to")
	flag.Parse()
	if err := write(*out, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func write(folder, seed string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, text := range source(seed) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
