package gate

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/spec/fields"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	specSets = "storageDeviceSets"
	// members is the key, which no set can have, of the list of the sets' names.
	members = ""
)

// safePart returns the revision with as many of an edit's fields as are harmless together.
func (e *evaluator) safePart(whole revision) revision {
	accepted := e.last
	taken := withSetsByName(e.last.spec, whole.spec)
	wanted := withSetsByName(whole.spec, e.last.spec)
	rest := fields.Coarsened(fields.Changed(taken, wanted))
	// One field may be harmless only after another has been accepted. Accepting the last one would complete the edit,
	// which is harmful.
	for before := 0; len(rest) != before; {
		before = len(rest)
		for i := 0; i < len(rest) && len(rest) > 1; i++ {
			trial := rest[i].Copied(wanted, taken)
			next := e.edited(withSetsAsList(trial))
			if next.resources != nil && e.addsOnlyDesiredDisks(next, whole) &&
				len(e.evaluate(e.last, next).harms) == 0 {
				accepted = next
				taken = trial
				rest = slices.Delete(rest, i, i+1)
				i--
			}
		}
	}
	return accepted
}

// addsOnlyDesiredDisks keeps part of an edit from adding OSDs that the whole edit would create differently, such as
// encrypted or on other nodes. That could not be undone.
func (e *evaluator) addsOnlyDesiredDisks(part, whole revision) bool {
	was := rook.OSDGroupsByName(e.last.resources.Cluster())
	requested := rook.OSDGroupsByName(whole.resources.Cluster())
	partPods := rook.NewPredictor(part.resources)
	wholePods := rook.NewPredictor(whole.resources)
	lasting := func(set rook.OSDGroup, pods *rook.Predictor) []any {
		job, _ := pods.Find(daemon.OSDPrepare, set.Name, "", "")
		return []any{
			set.Encrypted, set.Source.PVCTemplates, ptr.Deref(job.Spec.Affinity, corev1.Affinity{}).NodeAffinity,
		}
	}
	sameKMS := equality.Semantic.DeepEqual(part.resources.Cluster().Spec.Security.KeyManagementService,
		whole.resources.Cluster().Spec.Security.KeyManagementService)
	for name, set := range rook.OSDGroupsByName(part.resources.Cluster()) {
		if set.Count > was[name].Count &&
			(set.Encrypted && !sameKMS ||
				!equality.Semantic.DeepEqual(lasting(set, partPods), lasting(requested[name], wholePods))) {
			return false
		}
	}
	return true
}

// withSetsByName reshapes a spec so that its fields can be accepted one by one. Device sets are keyed by name, count
// and replica form one field, and so does the list of names. A rename therefore never adds the new device set while the
// removal of the old one is held.
func withSetsByName(own, other map[string]any) any {
	sets, _ := byName(other[specSets])
	ownSets, order := byName(own[specSets])
	maps.Copy(sets, ownSets)
	for name, value := range sets {
		set := maps.Clone(objectOf(value))
		set["count"] = []any{set["count"], set["replica"]}
		delete(set, "replica")
		sets[name] = set
	}
	var names []any
	for _, name := range order {
		names = append(names, name)
	}
	sets[members] = names
	result := maps.Clone(own)
	result[specSets] = sets
	return result
}

// withSetsAsList is the reverse of withSetsByName.
//
//nolint:forcetypeassert // keyed has put these there
func withSetsAsList(value any) map[string]any {
	result := maps.Clone(objectOf(value))
	sets := objectOf(result[specSets])
	var list []any
	for _, name := range sets[members].([]any) {
		set := maps.Clone(objectOf(sets[name.(string)]))
		shape := set["count"].([]any)
		set["count"] = shape[0]
		if shape[1] != nil {
			set["replica"] = shape[1]
		}
		list = append(list, set)
	}
	result[specSets] = list
	return result
}

// heldFields names where two specs differ, with the device sets numbered as in the second.
func heldFields(accepted, requested map[string]any) []string {
	before, _ := byName(accepted[specSets])
	after, order := byName(requested[specSets])
	var names []string
	for _, path := range fields.Coarsened(fields.Changed(withSetsByName(accepted, requested),
		withSetsByName(requested, accepted))) {
		if len(path) > 2 && path[1] == specSets {
			last := len(path) - 1
			if last == 3 && path[last] == "count" &&
				objectOf(before[path[2]])["count"] == objectOf(after[path[2]])["count"] {
				path[last] = "replica"
			}
			if i := slices.Index(order, path[2]); i >= 0 {
				path = append(fields.Path{spec.SetPath(i).String()}, path[3:]...)
			} else {
				path = path[:2]
			}
		}
		names = append(names, path.String())
	}
	return names
}
