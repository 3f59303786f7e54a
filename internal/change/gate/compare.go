package gate

import (
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/jsonfield"
	"github.com/roost-operator/roost/pkg/rook"
)

// comparison evaluates the differences between the accepted resources and the desired ones.
type comparison struct {
	*evaluator
	// from has only the resources that exist or are recorded.
	from  rook.Resources
	to    revision
	model *fit.ClusterModel
	// rejection, if set, is why no approval can release the change.
	rejection *finding.Finding
	checked   sets.Set[*check]
}

// difference is one field of a resource, as JSON values. A missing field is nil.
type difference struct {
	*comparison
	object   rook.Object
	path     *field.Path
	was, now any
}

// rule evaluates a difference. Each error that it returns holds the change.
type rule interface{ evaluate(difference) finding.List }

// differences evaluates each resource that both sides have. A new resource changes nothing that runs.
func (c *comparison) differences() (found finding.List) {
	for _, now := range c.to.resources {
		if was := c.from.Find(now); was != nil && c.hasher.SpecHash(was) != c.hasher.SpecHash(now) {
			d := difference{c, now, spec.Path(), children.MustContent(was), children.MustContent(now)}
			found = append(found, d.under(kindRules[rook.Kind(now)])...)
		}
	}
	return found
}

// under evaluates a difference. Without a rule, nothing is known about it.
func (d difference) under(r rule) finding.List {
	switch {
	case reflect.DeepEqual(d.was, d.now):
		return nil
	case r == nil:
		return d.unknown()
	default:
		return r.evaluate(d)
	}
}

func (d difference) field() string { return d.locator().Field(d.object, d.path.String()) }

func (d difference) harm(reason finding.Reason, format string, args ...any) finding.List {
	return finding.List{finding.New(finding.Error, reason, d.field(), format, args...)}
}

// unknown holds a change about which Roost knows nothing. It does not repeat the values, which may be secrets.
func (d difference) unknown() finding.List {
	return d.harm(finding.EffectUnknown,
		"Roost cannot vouch for this change of %s in %s. Check what it does to a running cluster.", d.path,
		rook.Describe(d.object))
}

// members has a rule for each field of an object. The rule of anyKey is for the other keys of a map.
type members map[string]rule

const anyKey = "*"

func (m members) evaluate(d difference) (found finding.List) {
	was, now := objectOf(d.was), objectOf(d.now)
	for _, key := range sets.List(sets.KeySet(was).Union(sets.KeySet(now))) {
		r, listed := m[key]
		if !listed {
			r = m[anyKey]
		}
		found = append(found, difference{d.comparison, d.object, d.path.Child(key), was[key], now[key]}.under(r)...)
	}
	return found
}

// items has the rules for a list. Its items are paired by name or, without one, by position.
type items struct{ each, addedOrRemoved rule }

func (l items) evaluate(d difference) (found finding.List) {
	was, _ := d.was.([]any)
	now, _ := d.now.([]any)
	for i, item := range now {
		one := difference{d.comparison, d.object, d.path.Index(i), counterpart(now, i, was), item}
		if one.was == nil {
			found = append(found, one.under(l.addedOrRemoved)...)
		} else {
			found = append(found, one.under(l.each)...)
		}
	}
	for i, item := range was {
		if counterpart(was, i, now) == nil {
			found = append(found, difference{d.comparison, d.object, d.path, item, nil}.under(l.addedOrRemoved)...)
		}
	}
	return found
}

func counterpart(list []any, i int, other []any) any {
	match := jsonfield.Counterpart(list, i, other)
	if objectOf(match)["name"] != objectOf(list[i])["name"] {
		return nil
	}
	return match
}

// check evaluates several fields together, from the Go types. It runs once, if any of them differs.
type check struct {
	run func(*comparison) finding.List
}

func (k *check) evaluate(d difference) finding.List {
	if d.checked.Has(k) {
		return nil
	}
	d.checked.Insert(k)
	return k.run(d.comparison)
}

// ruleFunc is a rule for one field.
type ruleFunc func(difference) finding.List

func (f ruleFunc) evaluate(d difference) finding.List { return f(d) }

var (
	// safe is for a field whose every valid value a running cluster can take.
	safe = ruleFunc(func(difference) finding.List { return nil })
	// held is for a field of which no change is known to be safe.
	held = ruleFunc(difference.unknown)

	safeToAdd    = safeWhen(func(d difference) bool { return d.was == nil })
	safeToRemove = safeWhen(func(d difference) bool { return d.now == nil })
)

func safeWhen(is func(difference) bool) ruleFunc {
	return func(d difference) finding.List {
		if is(d) {
			return nil
		}
		return d.unknown()
	}
}

// safeAs is for a field that may change to one of these values. Nil stands for the default.
func safeAs(values ...any) ruleFunc {
	return safeWhen(func(d difference) bool { return slices.Contains(values, d.now) })
}

// safeWithin is for a number that may be removed, or be within a range.
func safeWithin(lowest, highest float64) ruleFunc {
	return func(d difference) finding.List {
		if now := number(d.now); d.now == nil || lowest <= now && now <= highest {
			return nil
		}
		return d.harm(finding.EffectUnknown, "Roost cannot vouch for %v here, only for %v to %v.", d.now, lowest,
			highest)
	}
}

// skipsCheck is for a switch that turns a safety check off.
func skipsCheck(effect string) ruleFunc {
	return func(d difference) finding.List {
		if d.now != true {
			return nil
		}
		return d.harm(finding.SafetyCheckOff, "%s", effect)
	}
}

func number(value any) float64 {
	switch value := value.(type) {
	case int64:
		return float64(value)
	case uint64:
		return float64(value)
	case float64:
		return value
	default:
		return 0
	}
}
