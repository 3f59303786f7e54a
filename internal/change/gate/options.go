package gate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/pkg/cephconfig"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

// optionHarm evaluates the changes of cephConfig.
func (c *comparison) optionHarm() (found finding.List) {
	cluster := c.to.resources.Cluster()
	was, now := c.from.Cluster().Spec.CephConfig, cluster.Spec.CephConfig
	for section := range sets.KeySet(was).Union(sets.KeySet(now)) {
		before, after := bySpelling(was[section]), bySpelling(now[section])
		for name := range sets.KeySet(before).Union(sets.KeySet(after)) {
			field := c.locator().Field(cluster, "spec.cephConfig."+section+"."+cmp.Or(after[name], before[name]))
			s := setting{name, field, cephconfig.Lookup(name), "ceph config rm " + section + " " + name}
			found = append(found, s.change(valueOf(was[section], before[name]), valueOf(now[section], after[name]))...)
		}
	}
	return found.Sorted()
}

// bySpelling returns how each option is spelt, by its normalized name.
func bySpelling(section map[string]string) map[string]string {
	spellings := map[string]string{}
	for _, spelling := range slices.Sorted(maps.Keys(section)) {
		spellings[cephconfig.Normalize(spelling)] = spelling
	}
	return spellings
}

func valueOf(settings map[string]string, key string) *string {
	if value, has := settings[key]; has {
		return &value
	}
	return nil
}

// setting is one of Ceph's options, or a parameter of a pool.
type setting struct {
	name, field string
	cephconfig.Option
	// reset is the command that gives it its default.
	reset string
}

// change evaluates a new value. Its messages do not repeat the value, which may be a secret.
func (s setting) change(was, now *string) (found finding.List) {
	safeValues := ""
	if s.SafeValues() != "" {
		safeValues = " It applies " + s.name + " at once if it is " + s.SafeValues() + "."
	}
	switch {
	case now == nil:
		found.Add(finding.Warning, finding.LeftInPlace, s.field,
			"Ceph keeps the value of %s when it is removed from the spec. To reset it, run \"%s\".", s.name, s.reset)
	case was != nil && s.Same(*was, *now), s.IsSafe(*now):
	case s.Harm != "":
		found.Add(finding.Error, s.Harm, s.field, "With this value of %s, %s.%s", s.name, s.Effect,
			strings.Replace(safeValues, "It", "Roost", 1))
	default:
		if nearest, near := text.Nearest(s.name, cephconfig.OptionNames()); near && nearest != s.name && s.Type == "" {
			safeValues = " If you meant " + nearest + ", correct the name."
		}
		found.Add(finding.Error, finding.EffectUnknown, s.field,
			"Roost cannot vouch for this value of %s.%s Check in Ceph's documentation what it does.", s.name,
			safeValues)
	}
	return found
}
