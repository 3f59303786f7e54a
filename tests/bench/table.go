package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

type row struct{ work, measured, target, verdict string }

// table is what has been measured so far.
type table struct {
	rows   []row
	missed int
}

// compare adds a figure that has a target.
func (t *table) compare(work, target string, met bool, format string, figures ...any) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
		t.missed++
	}
	t.rows = append(t.rows, row{work, fmt.Sprintf(format, figures...), target, verdict})
}

// note adds a figure that has none.
func (t *table) note(work, format string, figures ...any) {
	t.rows = append(t.rows, row{work: work, measured: fmt.Sprintf(format, figures...)})
}

// print fails if a target was missed.
func (t *table) print(out io.Writer) error {
	if len(t.rows) == 0 {
		return nil
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, r := range slices.Insert(t.rows, 0, row{"WORK", "MEASURED", "TARGET", "VERDICT"}) {
		fmt.Fprintf(columns, "%s\t%s\t%s\t%s\n", r.work, r.measured, r.target, r.verdict)
	}
	if err := columns.Flush(); err != nil || t.missed == 0 {
		return err
	}
	return fmt.Errorf("missed %d of the targets", t.missed)
}

func median[T time.Duration | float64](all []T) T {
	return slices.Sorted(slices.Values(all))[len(all)/2]
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

func ratio(a, b time.Duration) float64 { return a.Seconds() / b.Seconds() }
