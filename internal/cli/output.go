package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
)

const (
	formatText = "text"
	formatYAML = "yaml"
	formatJSON = "json"
)

// format is the value of -o.
type format struct {
	name    string
	choices []string
}

// addFormatFlag adds -o, whose default is the first choice.
func addFormatFlag(cmd *cobra.Command, choices ...string) *format {
	f := &format{choices[0], choices}
	cmd.Flags().VarP(f, "output", "o", "one of "+strings.Join(choices, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	return f
}

func (f *format) String() string { return f.name }
func (f *format) Type() string   { return "format" }

func (f *format) Set(name string) error {
	if !slices.Contains(f.choices, name) {
		return fmt.Errorf("use one of %s", strings.Join(f.choices, ", "))
	}
	f.name = name
	return nil
}

func (f *format) encode(out io.Writer, value any) error {
	if f.name == formatJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
	data, err := yaml.Marshal(value)
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

// describeFindings lays an outcome's findings out for an 80-column terminal.
func describeFindings(outcome pipeline.Outcome) string {
	const indent, width = "  ", 78
	var b strings.Builder
	counts := map[finding.Severity]int{}
	for _, f := range outcome.Findings {
		counts[f.Severity]++
		heading := fmt.Sprintf("%s %s", f.Severity, f.Reason)
		if f.Daemon != "" {
			heading += fmt.Sprintf(" (%s)", f.Daemon)
		}
		if f.Field != "" {
			heading += " at " + f.Field
		}
		fmt.Fprintf(&b, "%s\n%s%s\n", printable(heading), indent, strings.ReplaceAll(wordwrap.WrapString(printable(f.Message), width), "\n", "\n"+indent))
	}
	summary := "no findings"
	if len(outcome.Findings) > 0 {
		summary = fmt.Sprintf("%s, %s, %d info", text.Count(counts[finding.Error], finding.Error),
			text.Count(counts[finding.Warning], finding.Warning), counts[finding.Info])
	}
	fmt.Fprintf(&b, "%s: %s\n", printable(outcome.Cluster.Namespace+"/"+outcome.Cluster.Name), summary)
	return b.String()
}

// printable spells out control characters, so that text from a file cannot steer the terminal.
func printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.IsPrint(r) || r == '\t' {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// verdict is errFindings if any outcome has a finding of one of these severities.
func verdict(outcomes []pipeline.Outcome, failing ...finding.Severity) error {
	for _, outcome := range outcomes {
		if slices.ContainsFunc(failing, outcome.Findings.Has) {
			return errFindings
		}
	}
	return nil
}
