// Package cephconfig is what Roost knows of Ceph's options and pool parameters: how each is spelt, which values Ceph
// accepts, and which of them a running cluster can safely take.
package cephconfig

import (
	"fmt"
	"math"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

// Type is the type of an option's value.
type Type string

// The types. Each completes the phrase "This must be".
const (
	Number   Type = "a number without a unit"
	Integer  Type = "a whole number, without a unit of time"
	Size     Type = "a size such as 4G or 4294967296"
	Boolean  Type = "true or false"
	Choice   Type = "one of"
	Networks Type = "networks such as 192.0.2.0/24, with commas between them"
	Name     Type = "a name"
)

// Option is one option or pool parameter. The zero Option is one that Roost does not know.
type Option struct {
	Type Type
	// Min and Max are the safe range of a number or a size, where Max is not zero.
	Min, Max float64
	// Bounded says that Ceph refuses a number outside that range.
	Bounded bool
	// Choices are the values of a Choice.
	Choices []string
	// Safe are the safe values of a Choice or a Boolean.
	Safe []string
	// AlwaysSafe says that every valid value is safe.
	AlwaysSafe bool
	// Harm is the reason to hold any other value, and Effect completes "With this value, ". Both may be empty.
	Harm   finding.Reason
	Effect string
}

var separators = regexp.MustCompile(`[\s_-]+`)

// Normalize returns an option's name as Ceph's documentation spells it. Spaces, dashes and underscores mean the same.
func Normalize(name string) string { return separators.ReplaceAllString(strings.TrimSpace(name), "_") }

var (
	sizeForm    = regexp.MustCompile(`^(\d+)(?:([KMGTPE])i?)?B?$`)
	nameForm    = regexp.MustCompile(`^[\w.-]{1,128}$`)
	numberish   = regexp.MustCompile(`^[-+.]?\d`)
	integerForm = regexp.MustCompile(`^([-+]?\d+)([KMGTPE])?$`)
)

// Amount returns the value of a number or a size.
func (o Option) Amount(value string) (amount float64, valid bool) {
	value = strings.TrimSpace(value)
	form, step := sizeForm, 1024.0
	if o.Type == Integer {
		form, step = integerForm, 1000
	} else if o.Type != Size {
		amount, err := strconv.ParseFloat(value, 64)
		return amount, err == nil && numberish.MatchString(value)
	}
	parts := form.FindStringSubmatch(value)
	if parts == nil {
		return 0, false
	}
	amount, err := strconv.ParseFloat(parts[1], 64)
	if parts[2] != "" {
		amount *= math.Pow(step, float64(1+strings.Index("KMGTPE", parts[2])))
	}
	return amount, err == nil
}

// Prefixes returns the networks of a value, or nil if any of them is invalid.
func Prefixes(value string) (prefixes []netip.Prefix) {
	for _, word := range strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ';' || r == ' ' }) {
		prefix, err := netip.ParsePrefix(word)
		if err != nil {
			return nil
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes
}

// canonical returns a value in one spelling, and whether Roost can read it.
func (o Option) canonical(value string) (string, bool) {
	value = strings.TrimSpace(value)
	switch o.Type {
	case Number, Integer, Size:
		amount, valid := o.Amount(value)
		return strconv.FormatFloat(amount, 'f', -1, 64), valid
	case Boolean:
		if number, err := strconv.Atoi(value); err == nil {
			return strconv.FormatBool(number != 0), len(value) == 1
		}
		value = strings.ToLower(value)
		return value, value == "true" || value == "false"
	case Choice:
		return value, slices.Contains(o.Choices, value)
	case Networks:
		return fmt.Sprint(Prefixes(value)), value == "" || Prefixes(value) != nil
	case Name:
		return value, nameForm.MatchString(value)
	default:
		return value, false
	}
}

// Readable reports whether Roost knows the option and can read this value of it.
func (o Option) Readable(value string) bool {
	_, readable := o.canonical(value)
	return readable
}

// Same reports whether two values mean the same, as "4G" and "4294967296" do.
func (o Option) Same(a, b string) bool {
	x, xReadable := o.canonical(a)
	y, yReadable := o.canonical(b)
	return a == b || xReadable && yReadable && x == y
}

// Refusal returns what the value must be if Ceph is sure to refuse it, and otherwise "".
func (o Option) Refusal(value string) string {
	switch {
	case o.Bounded && !o.IsSafe(value):
		return "a whole number " + o.SafeValues()
	case o.Readable(value) || o.Type == "" || o.Type == Name:
		return ""
	case o.Type == Boolean && numberish.MatchString(strings.TrimSpace(value)):
		return ""
	case o.Type == Choice:
		return string(Choice) + " " + strings.Join(o.Choices, ", ")
	default:
		return string(o.Type)
	}
}

// IsSafe reports whether a running cluster can take this value without harm.
func (o Option) IsSafe(value string) bool {
	canonical, readable := o.canonical(value)
	amount, _ := o.Amount(value)
	return readable &&
		(o.AlwaysSafe || slices.Contains(o.Safe, canonical) || o.Max > 0 && o.Min <= amount && amount <= o.Max)
}

// SafeValues puts the safe values in words, or returns "" if there are none.
func (o Option) SafeValues() string {
	switch {
	case o.Max > 0 && o.Type == Size:
		return "from " + text.Bytes(o.Min) + " to " + text.Bytes(o.Max)
	case o.Max > 0:
		return "from " + strconv.FormatFloat(o.Min, 'f', -1, 64) + " to " + strconv.FormatFloat(o.Max, 'f', -1, 64)
	default:
		return strings.Join(o.Safe, " or ")
	}
}

func number(lowest, highest float64) Option  { return Option{Type: Number, Min: lowest, Max: highest} }
func integer(lowest, highest float64) Option { return Option{Type: Integer, Min: lowest, Max: highest} }
func upTo(highest float64) Option            { return Option{Type: Integer, Max: highest, Bounded: true} }
func size(lowest, highest float64) Option    { return Option{Type: Size, Min: lowest, Max: highest} }
func anyOf(choices ...string) Option         { return Option{Type: Choice, Choices: choices, AlwaysSafe: true} }
func only(safe bool) Option                  { return Option{Type: Boolean, Safe: []string{strconv.FormatBool(safe)}} }

var eitherWay = Option{Type: Boolean, AlwaysSafe: true}

// harming returns the option with what a value that is not safe does.
func (o Option) harming(harm finding.Reason, effect string) Option {
	o.Harm, o.Effect = harm, effect
	return o
}

// byName gives each of the names in a key, which has spaces between them, an entry of its own.
func byName(grouped map[string]Option) map[string]Option {
	single := map[string]Option{}
	for names, option := range grouped {
		for name := range strings.FieldsSeq(names) {
			single[name] = option
		}
	}
	return single
}
