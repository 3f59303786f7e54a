package placement

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/roost-operator/roost/pkg/finding"
)

// duplicate reports a rule against another source. The format takes the two, in that order.
func duplicate(
	severity finding.Severity, rule finding.RuleField, resolution finding.Resolution, of, at Source, format string,
) finding.Finding {
	f := finding.New(severity, rule.DuplicateReason(), at.Field, format, at, of).For(cmp.Or(at.daemon, of.daemon))
	if at.Default {
		f.Field, of = of.Field, at // point at what the user can edit
	}
	f.Duplicate = finding.Duplicate{Rule: rule, Of: of.String(), Resolution: resolution}
	return f
}

// repeats calls back with each rule that has the identity of an earlier one, and returns the others.
func repeats[T any](rules []Rule[T], identity func(T) string, report func(first, again Rule[T])) []Rule[T] {
	var firsts []Rule[T]
	seen := map[string]Rule[T]{}
	for _, rule := range rules {
		id := identity(rule.Value)
		if first, repeated := seen[id]; repeated {
			report(first, rule)
			continue
		}
		seen[id], firsts = rule, append(firsts, rule)
	}
	return firsts
}

// dropRepeats drops exact repeats, whose removal cannot change scheduling.
func dropRepeats[T any](r *resolver, rule finding.RuleField, rules []Rule[T], identity func(T) string) []Rule[T] {
	return repeats(rules, identity, func(first, again Rule[T]) {
		if again.Source.Default && first.Source.Default {
			return // two disks of one class, say; nothing that the user wrote
		}
		if again.Source.Default {
			first, again = again, first
		}
		r.found = append(r.found, duplicate(finding.Info, rule, finding.Dropped, first.Source, again.Source,
			"%s repeats %s. The pods get it once; you can remove the repeat."))
	})
}

// reportRepeatedPreferences reports repeated preferences. They stay, since their weights add up.
func reportRepeatedPreferences[T any](r *resolver, rule finding.RuleField, rules []Rule[T], identity func(T) string) {
	repeats(rules, identity, func(first, again Rule[T]) {
		r.found = append(r.found, duplicate(finding.Warning, rule, finding.Kept, first.Source, again.Source,
			"%s prefers the same as %s. Both are kept and their weights add up; remove one unless that is meant."))
	})
}

// deduplicate removes repeats from the lists that layers concatenate. Required node terms are deduplicated as they are
// multiplied out.
func (r *resolver) deduplicate(rules Rules) Rules {
	rules.Tolerations = dropRepeats(r, finding.Tolerations, rules.Tolerations, tolerationIdentity)
	r.reportOverlaps(rules.Tolerations)

	for i, term := range rules.Preferred {
		preference := term.Value.Preference
		at := func(name string) *field.Path { return field.NewPath(term.Source.Field, "preference", name) }
		rules.Preferred[i].Value.Preference = r.term(
			sourced(preference.MatchExpressions, at("matchExpressions"), term.Source.daemon),
			sourced(preference.MatchFields, at("matchFields"), term.Source.daemon),
		).plain()
	}
	reportRepeatedPreferences(r, finding.NodeAffinity, rules.Preferred, func(t corev1.PreferredSchedulingTerm) string {
		return termIdentity(t.Preference)
	})

	for rule, pods := range map[finding.RuleField]*PodRules{
		finding.PodAffinity: &rules.PodAffinity, finding.PodAntiAffinity: &rules.PodAntiAffinity,
	} {
		pods.Required = dropRepeats(r, rule, pods.Required, podTermIdentity)
		reportRepeatedPreferences(r, rule, pods.Preferred, func(t corev1.WeightedPodAffinityTerm) string {
			return podTermIdentity(t.PodAffinityTerm)
		})
	}

	rules.Spread = r.withoutConflicts(dropRepeats(r, finding.SpreadConstraints, rules.Spread, constraintIdentity))
	return rules
}

func (r *resolver) reportOverlaps(tolerations []Rule[corev1.Toleration]) {
	for i, t := range tolerations {
		report := func(other Rule[corev1.Toleration], format string) {
			r.found = append(r.found,
				duplicate(finding.Warning, finding.Tolerations, finding.Kept, other.Source, t.Source, format))
		}
		twin := slices.IndexFunc(tolerations[:i], func(other Rule[corev1.Toleration]) bool {
			return Covers(other.Value, t.Value) && Covers(t.Value, other.Value)
		})
		wider := slices.IndexFunc(tolerations, func(other Rule[corev1.Toleration]) bool {
			return Covers(other.Value, t.Value) && !Covers(t.Value, other.Value)
		})
		if twin >= 0 {
			report(tolerations[twin],
				"%s is %s with other tolerationSeconds. Both are kept and only one can count; remove the other.")
		} else if wider >= 0 {
			report(tolerations[wider], "%s is covered by the wider %s. Both are kept; one of them is enough.")
		}
	}
}

// Covers reports whether wide tolerates every taint that narrow does, for however long.
func Covers(wide, narrow corev1.Toleration) bool {
	sameValue := wide.Operator == narrow.Operator && wide.Value == narrow.Value
	return (wide.Effect == "" || wide.Effect == narrow.Effect) &&
		(wide.Key == "" || wide.Key == narrow.Key) &&
		(wide.Operator == corev1.TolerationOpExists || sameValue)
}

// withoutConflicts deals with different constraints in one slot, for which Kubernetes refuses the pod.
func (r *resolver) withoutConflicts(
	constraints []Rule[corev1.TopologySpreadConstraint],
) []Rule[corev1.TopologySpreadConstraint] {
	outranked := map[Source]bool{}
	repeats(constraints, constraintKey, func(first, again Rule[corev1.TopologySpreadConstraint]) {
		clash := fmt.Sprintf(
			"%%s and %%s both spread over %s with %s, and Kubernetes allows a pod only one such constraint. ",
			first.Value.TopologyKey, first.Value.WhenUnsatisfiable,
		)
		switch {
		case !again.Source.Default:
			r.found = append(r.found,
				duplicate(finding.Error, finding.SpreadConstraints, finding.Kept, first.Source, again.Source,
					clash+"Remove one."))
		case again.Value.WhenUnsatisfiable == corev1.DoNotSchedule:
			r.found = append(r.found,
				duplicate(finding.Error, finding.SpreadConstraints, finding.Kept, again.Source, first.Source,
					clash+"Move yours from all to the keys of the daemons that it is for."))
		default:
			// A soft constraint rules out no node, so leaving it out need not stop the cluster.
			outranked[first.Source] = true
			r.found = append(r.found,
				duplicate(finding.Warning, finding.SpreadConstraints, finding.Dropped, again.Source, first.Source,
					clash+"These pods keep the default. To replace it, write yours under their own key."))
		}
	})
	return slices.DeleteFunc(constraints, func(c Rule[corev1.TopologySpreadConstraint]) bool {
		return outranked[c.Source]
	})
}
