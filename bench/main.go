// Bench measures Deckwright beside its peers, through the same doors that authors use, and
// prints the tables of docs/performance.md. Run it from the top of the repository.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
)

// A bench is one run of this program.
type bench struct {
	ctx     context.Context
	runs    int
	targets []target
	figures []figure
}

var parts = []struct {
	name    string
	measure func(*bench) error
}{
	{"hearts", (*bench).hearts},
	{"xenocide", (*bench).xenocide},
	{"solo", (*bench).solo},
	{"workers", (*bench).workers},
	{"online", (*bench).online},
	{"tempofront", (*bench).tempofront},
	{"check", (*bench).check},
	{"wasm", (*bench).wasm},
	{"cards", (*bench).cards},
}

func main() {
	var names []string
	for _, part := range parts {
		names = append(names, part.name)
	}
	only := flag.String("only", strings.Join(names, ","), "the parts to measure")
	runs := flag.Int("runs", 5, "how often to measure each; the quick parts are measured three times as often")
	profile := flag.String("cpuprofile", "", "a file for this process's profile")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	if *runs < 1 || slices.ContainsFunc(chosen, func(name string) bool { return !slices.Contains(names, name) }) {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(chosen, *runs, *profile); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(chosen []string, runs int, profile string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if profile != "" {
		file, err := os.Create(profile)
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	b := &bench{ctx: ctx, runs: runs}
	defer b.print(os.Stdout) // what was measured before a failure still counts
	fmt.Printf("%s on %s/%s, %d cores. Each figure is a median, with the least and the most.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, part := range parts {
		if slices.Contains(chosen, part.name) {
			say(part.name)
			if err := part.measure(b); err != nil {
				return fmt.Errorf("%s: %w", part.name, err)
			}
		}
	}
	return nil
}

func say(stage string) { fmt.Fprintf(os.Stderr, "Measuring: %s\n", stage) }
