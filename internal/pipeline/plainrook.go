package pipeline

import (
	"cmp"
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/ruletext"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/rook"
)

// PlainRook returns an outcome for each namespace that has Rook resources and no StorageCluster.
func PlainRook(snapshot Snapshot) []Outcome {
	all, namespaces := snapshot.Rook, sets.New[string]()
	for _, object := range all {
		namespaces.Insert(object.GetNamespace())
	}
	for _, cluster := range snapshot.Clusters {
		namespaces.Delete(cluster.GetNamespace())
	}
	var outcomes []Outcome
	for _, namespace := range sets.List(namespaces) {
		out := Outcome{Cluster: &ocsv1.StorageCluster{}, PlainRook: true, Live: childrenIn(all, namespace), Daemons: snapshot.daemonsIn(namespace)}
		out.Cluster.Namespace, out.Children, out.Pods = namespace, out.Live, rook.Predict(out.Live, rook.Runtime{})
		for _, pod := range out.Pods {
			if len(rook.Placements(out.Live, pod)) > 0 {
				out.report(repeatsIn(out.Live, pod), lostRules(out.Live, pod))
			}
		}
		out.Findings = append(out.Findings, idleKeys(out.Live.Cluster())...).Sorted()
		outcomes = append(outcomes, out)
	}
	return outcomes
}

func repeatsIn(children rook.Children, pod rook.Pod) finding.List {
	var found finding.List
	for _, pair := range ruletext.Repeats(ruletext.Of(pod.Spec, placement.WrittenInRook(children, pod))) {
		// Point at the most specific of the two that somebody wrote.
		at, of := pair[0], pair[1]
		if at.Source.Rook {
			at, of = of, at
		}
		severity, consequence := finding.Warning, "Rook passes both on."
		if at.Field == finding.SpreadConstraints {
			severity, consequence = finding.Error, "Kubernetes refuses such a pod."
		}
		f := finding.New(severity, at.Field.DuplicateReason(), at.Source.Field,
			"Each %s pod gets %q from %s and again from %s. %s Remove one.", pod.Daemon, at.Slot, at.Source, of.Source, consequence).For(pod.Daemon)
		f.Duplicate = finding.Duplicate{Rule: at.Field, Of: of.Source.String(), Resolution: finding.Kept}
		found = append(found, f)
	}
	return found
}

// lostRules reports the node rules and tolerations that were written for a pod, or seem to be, and do not reach it.
func lostRules(children rook.Children, pod rook.Pod) finding.List {
	cluster := children.Cluster()
	if cluster == nil {
		return nil
	}
	var found finding.List
	all, field := cluster.Spec.Placement.All(), rook.FieldOf(cluster, "spec.placement.all")
	if own := rook.Placements(children, pod)[0]; catalog.Of(pod.Daemon).Service != nil {
		wanted := corev1.PodSpec{Tolerations: all.Tolerations}
		if own.NodeAffinity == nil {
			wanted.Affinity = &corev1.Affinity{NodeAffinity: all.NodeAffinity}
		}
		if missed := ruletext.Without(ruletext.Of(wanted, placement.Rules{}), ruletext.Of(pod.Spec, placement.Rules{})); len(missed) > 0 {
			found.Add(finding.Warning, finding.NoEffect, field, "Rook does not give %s to %s pods, which lack %q. If it is meant for them, repeat it under %s.",
				field, pod.Daemon, missed[0], own.Field)
		}
	}
	if tied := pod.Tied(rook.Label{Key: corev1.LabelTopologyZone, Value: "any"}); pod.Daemon == daemon.OSD && !pod.Pinned {
		if terms := placement.Trace(pod.Spec, placement.WrittenInRook(children, pod)).Required; len(terms) > len(placement.Trace(tied.Spec, placement.Rules{}).Required) {
			found.Add(finding.Warning, finding.NotExpressible, terms[1].Source.Field,
				"Rook keeps only the first of %d alternative terms on a portable OSD whose node has a zone or rack, which strands a disk "+
					"prepared under another. Write one term.", len(terms))
		}
	}
	for i := range found {
		found[i].Daemon = pod.Daemon
	}
	return found
}

// idleKeys reports the keys of a CephCluster's placement that Rook does not read.
func idleKeys(cluster *cephv1.CephCluster) finding.List {
	var found finding.List
	cluster = cmp.Or(cluster, &cephv1.CephCluster{})
	read := []cephv1.KeyType{cephv1.KeyAll, cephv1.KeyMon, cephv1.KeyMgr, cephv1.KeyMonArbiter, cephv1.KeyCleanup}
	if storage := cluster.Spec.Storage; storage.UseAllNodes || len(storage.Nodes) > 0 {
		read = append(read, cephv1.KeyOSD, cephv1.KeyOSDPrepare)
	}
	for key, rules := range cluster.Spec.Placement {
		if !slices.Contains(read, key) && !reflect.DeepEqual(rules, cephv1.Placement{}) {
			why := "Rook does not read this key."
			if key == cephv1.KeyOSD || key == cephv1.KeyOSDPrepare {
				why = "It does not reach device sets, which have their own placement."
			}
			field := rook.FieldOf(cluster, "spec.placement."+string(key))
			found.Add(finding.Warning, finding.NoEffect, field, "%s places no daemon. %s", field, why)
		}
	}
	return found
}
