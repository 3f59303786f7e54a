// Command bench compares the operator and the CLI with their targets, and prints a table. docs/performance.md has the
// method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// bench is one run.
type bench struct {
	table
	// profiles is the directory for the operator's profiles, or empty.
	profiles string
	// storedAtThree is the size of the StorageCluster in the smallest cluster.
	storedAtThree int
}

type part struct {
	name string
	run  func(*bench, context.Context) error
}

var parts = []part{
	{"nodes", (*bench).nodes}, {"pods", (*bench).otherPods}, {"fleet", (*bench).fleet}, {"check", (*bench).check},
	{"plan", (*bench).plan}, {"huge", (*bench).hugeNeighbour}, {"limits", (*bench).limits}, {"soak", (*bench).soak},
}

func main() {
	var b bench
	only := flag.String("only", "", "The parts to run, with commas between them. The default is all.")
	flag.StringVar(&b.profiles, "profiles", "",
		"A directory for the operator's CPU and heap profiles. Taking them slows it.")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := b.run(ctx, strings.FieldsFunc(*only, func(r rune) bool { return r == ',' || r == ' ' }))
	stop()
	if err = errors.Join(err, b.print(os.Stdout)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, only []string) error {
	known := map[string]bool{}
	for _, p := range parts {
		known[p.name] = true
	}
	for _, name := range only {
		if !known[name] {
			return fmt.Errorf("there is no part %q; use %s", name, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
	}
	for _, p := range parts {
		if len(only) > 0 && !slices.Contains(only, p.name) {
			continue
		}
		fmt.Fprintln(os.Stderr, "==> Measuring:", p.name)
		if err := p.run(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}
