package desired

import (
	"cmp"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/render"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// readRecord finds the accepted state of the StorageCluster's Ceph, and the resources that it stands in for.
func (state *State) readRecord(observed snapshot.Snapshot) (found finding.List) {
	namespace, ceph := state.Cluster.Namespace, state.Live.Cluster()
	stored := observed.Records[namespace]
	what := "the ConfigMap " + record.ConfigMapName
	discard := []string{"kubectl", "-n", namespace, "delete", "configmap", record.ConfigMapName}
	annotation, inFormat1 := cmp.Or(ceph, &cephv1.CephCluster{}).Annotations[record.AnnotationFormat1]
	switch {
	case ceph != nil && !children.Managed(ceph),
		ceph == nil && observed.AllVolumes && stored.DisksGone(observed.Volumes, namespace):
		stored = record.Stored{}
	case inFormat1:
		stored = record.FromFormat1(annotation)
		what = "the annotation " + record.AnnotationFormat1 + " of " + rook.Describe(ceph)
		discard = []string{
			"kubectl", "-n", namespace, "annotate", "cephcluster", ceph.Name, record.AnnotationFormat1 + "-",
		}
	}
	state.Record = stored.Record
	state.markCopies()
	if err := state.addRecordedResources(); err != nil {
		stored.Problem = err.Error()
	}
	switch {
	case stored.Problem != "":
		found.Add(finding.Error, finding.RecordUnreadable, "",
			"Roost writes nothing, because it cannot read the accepted state in %s: %s. Restore it from a backup, or "+
				"run the version of Roost that wrote it. If you discard it, Roost compares the spec only with the "+
				"resources that exist.", what, stored.Problem)
		found[0].Fix = text.Command(discard)
	case ceph == nil && state.Record.HoldsData && state.Known.Cluster() != nil:
		found.Add(finding.Info, finding.ChildrenInherited, "metadata.namespace",
			"This namespace has the data of an earlier %s, so Roost compares the spec with the one that was accepted "+
				"for it. To start an empty Ceph instead, delete its PVCs, wipe its disks, and delete %s.",
			rook.Describe(state.Known.Cluster()), what)
	}
	return found
}

func (state *State) addRecordedResources() error {
	state.Known = slices.Clip(state.Live)
	for _, recorded := range state.Record.Resources {
		if slices.ContainsFunc(state.Live, func(live rook.Object) bool {
			return live.GetName() == recorded.Name && rook.Kind(live) == recorded.Kind
		}) {
			continue
		}
		object, err := recorded.Object(state.Cluster.Namespace)
		if err != nil {
			return err
		}
		state.Known = append(state.Known, object)
	}
	return nil
}

// markCopies finds the copies of Rook resources that were stored in format 1, which have no children.AnnotationMadeAs
// to give them away. Such a resource is Roost's only if it has a name that Roost gives.
func (state *State) markCopies() {
	stem := render.Names(state.Cluster.Name)
	if ceph := state.Live.Cluster(); ceph != nil {
		stem, _ = render.NamesOf(ceph.Name)
	}
	names := append(stem.All(), state.Cluster.Spec.ManagedResources.CephBlockPools.ErasureCodedMetadataPool)
	for i, live := range state.Live {
		_, isSpace := rook.Typed(live).(*cephv1.CephBlockPoolRadosNamespace)
		if rook.IsRookKind(live) && children.Managed(live) && live.GetAnnotations()[children.AnnotationMadeAs] == "" &&
			!slices.Contains(names, live.GetName()) && state.Record.Hashes[rook.Describe(live)] == "" &&
			(!isSpace || !state.Live.External()) {
			state.Live[i] = rook.Copy(live)
			state.Live[i].SetAnnotations(labels.Merge(live.GetAnnotations(),
				labels.Set{children.AnnotationMadeAs: "another resource"}))
		}
	}
}

// HoldsData reports whether the StorageCluster's Ceph has ever started, or has had an OSD.
func (state *State) HoldsData() bool {
	if state.Record.HoldsData || !state.HasOwnCeph() {
		return state.Record.HoldsData
	}
	_, observedGeneration := children.ProgressOf(state.Live.Cluster())
	return observedGeneration > 0 || slices.ContainsFunc(state.Daemons, func(d appsv1.Deployment) bool {
		return d.Labels[rook.LabelApp] == rook.App(daemon.OSD)
	})
}

// checkDeletionAllowed reports each annotation that lifts the protection of a Ceph that is to stay.
func (state *State) checkDeletionAllowed(observed snapshot.Snapshot) (found finding.List) {
	if !state.HoldsData() || state.Cluster.DeletionTimestamp != nil {
		return nil
	}
	namespace := state.Cluster.Namespace
	warn := func(kind, name string) {
		f := finding.New(finding.Warning, finding.DeletionAllowed, "",
			"The %s %s has the annotation %s, so nothing keeps it from being deleted with the data.", kind, name,
			ocsv1.AnnotationAllowDeletion)
		f.Fix = text.Command([]string{
			"kubectl", "-n", namespace, "annotate", strings.ToLower(kind), name, ocsv1.AnnotationAllowDeletion + "-",
		})
		found = append(found, f)
	}
	if observed.Namespaces[namespace].DeletionAllowed {
		warn("namespace", namespace)
	}
	for _, live := range state.Live {
		if children.KindOf(live).Protected && live.GetAnnotations()[ocsv1.AnnotationAllowDeletion] == "true" {
			warn(rook.Kind(live), live.GetName())
		}
	}
	return found
}

func assumedValues(observed snapshot.Snapshot, cluster metav1.Object) (found finding.List) {
	for _, field := range observed.Assumed[cluster.GetNamespace()] {
		found.Add(finding.Info, finding.NotChecked, field,
			"The dump hides this value, so Roost assumes that it does not change. To be sure, run this command "+
				"against the cluster.")
	}
	return found
}
