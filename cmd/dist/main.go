// Command dist builds a release's archives. make dist runs it, in the module's root.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/deckwright/deckwright/cmd/internal/shipped"
	"github.com/deckwright/deckwright/internal/dist"
	"github.com/deckwright/deckwright/internal/release"
)

func main() {
	r := dist.Release{Apps: shipped.Apps, Log: os.Stderr}
	flag.StringVar(&r.Out, "out", "dist", "the folder for the archives")
	flag.StringVar(&r.Version, "version", release.Current, "the version that the binaries report")
	targets := flag.String("targets", strings.Join(dist.Targets, ","), "the systems to build for")
	flag.Parse()
	r.Targets = strings.Split(*targets, ",")

	var err error
	if r.Root, err = os.Getwd(); err == nil {
		err = r.Build(context.Background())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
	fmt.Printf("Wrote the archives and %s to %s.\n", dist.SumsFile, r.Out)
}
