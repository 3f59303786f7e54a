package gate

import (
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/fields"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	specSets = "storageDeviceSets"
	// members is the key, which no set can have, of the list of the sets' names.
	members = ""
)

// safePart takes as many of an edit's fields as do no harm together.
func (j *judge) safePart(whole state) state {
	granted := j.last
	taken, wanted := keyed(j.last.spec, whole.spec), keyed(whole.spec, j.last.spec)
	rest := fields.Coarsened(fields.Changed(taken, wanted))
	// One field may be harmless only once another is in. The last one would make the whole edit, which is not.
	for before := 0; len(rest) != before; {
		before = len(rest)
		for i := 0; i < len(rest) && len(rest) > 1; i++ {
			trial := rest[i].Copied(wanted, taken)
			if next := j.edited(listed(trial)); next.children != nil && j.disksAsAsked(next, whole) && len(j.weigh(j.last, next).harms) == 0 {
				granted, taken, rest = next, trial, slices.Delete(rest, i, i+1)
				i--
			}
		}
	}
	return granted
}

// disksAsAsked keeps half an edit from adding disks that the whole would have made otherwise: unencrypted, say, or on other nodes. That could not be undone.
func (j *judge) disksAsAsked(part, whole state) bool {
	was, asked := rook.DeviceSets(j.last.children.Cluster()), rook.DeviceSets(whole.children.Cluster())
	partPods, wholePods := rook.NewPredictor(part.children), rook.NewPredictor(whole.children)
	lasting := func(set cephv1.StorageClassDeviceSet, pods *rook.Predictor) []any {
		job, _ := pods.Find(daemon.OSDPrepare, set.Name, "", "")
		return []any{set.Encrypted, set.VolumeClaimTemplates, ptr.Deref(job.Spec.Affinity, corev1.Affinity{}).NodeAffinity}
	}
	sameKMS := equality.Semantic.DeepEqual(part.children.Cluster().Spec.Security.KeyManagementService, whole.children.Cluster().Spec.Security.KeyManagementService)
	for name, set := range rook.DeviceSets(part.children.Cluster()) {
		if set.Count > was[name].Count && (set.Encrypted && !sameKMS || !equality.Semantic.DeepEqual(lasting(set, partPods), lasting(asked[name], wholePods))) {
			return false
		}
	}
	return true
}

// keyed reshapes a spec so that its fields can be taken one by one: device sets go by name and not by place, count and replica
// are one field, and so is which sets there are. A rename thus never adds the new set while the removal of the old one is held.
func keyed(own, other map[string]any) any {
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

// listed is the reverse of keyed.
//
//nolint:forcetypeassert // keyed has put these there
func listed(value any) map[string]any {
	result := maps.Clone(objectOf(value))
	sets := objectOf(result[specSets])
	var list []any
	for _, name := range sets[members].([]any) {
		set := maps.Clone(objectOf(sets[name.(string)]))
		shape := set["count"].([]any)
		if set["count"] = shape[0]; shape[1] != nil {
			set["replica"] = shape[1]
		}
		list = append(list, set)
	}
	result[specSets] = list
	return result
}

// heldFields names where two specs differ, with the device sets numbered as in the second.
func heldFields(granted, asked map[string]any) []string {
	before, _ := byName(granted[specSets])
	after, order := byName(asked[specSets])
	var names []string
	for _, path := range fields.Coarsened(fields.Changed(keyed(granted, asked), keyed(asked, granted))) {
		if len(path) > 2 && path[1] == specSets {
			if last := len(path) - 1; last == 3 && path[last] == "count" && objectOf(before[path[2]])["count"] == objectOf(after[path[2]])["count"] {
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
