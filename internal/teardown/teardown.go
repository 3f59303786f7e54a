// Package teardown decides what the deletion of a StorageCluster does, one step at a time. It has no client and no clock.
package teardown

import (
	"fmt"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/estate"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	cephCluster = "CephCluster"
	// annotationOrphaned marks a CephCluster that was deleted without its dependents. The garbage collector's own sign of that does not last.
	annotationOrphaned = "roost-operator.io/orphaned"
)

// Input is what a step is decided from.
type Input struct {
	Outcome pipeline.Outcome
	Estate  estate.Estate
	// Succeeded says that another StorageCluster waits for the namespace. Orphaning says that this one was deleted with --cascade=orphan.
	Succeeded, Orphaning bool
}

// Step is what to do now.
type Step struct {
	// Hold, if set, is why nothing is done.
	Hold   *gate.Hold
	Writes []Write
	// Progress is a sentence about the step.
	Progress string
	// Done lets the StorageCluster go, after the writes.
	Done bool
}

// Next decides the next step for a StorageCluster that is being deleted.
func Next(in Input) Step {
	out := in.Outcome
	if loose := CutLoose(out.Cluster, in.Estate); len(loose) > 0 {
		return Step{Writes: loose, Progress: "Roost is taking what ocs-operator made out of the garbage collector's reach."}
	}
	ceph := out.Live.Cluster()
	if out.Waiting || ceph != nil && !out.HasOwnCeph() {
		return Step{Done: true, Progress: "The namespace's Ceph is not this StorageCluster's, and stays."}
	}
	ours, foreign := in.dependents()
	step, stops := in.obstacle(ceph, foreign)
	switch {
	case stops && ceph != nil && ceph.DeletionTimestamp == nil && ceph.Spec.CleanupPolicy.Confirmation != "":
		// A wipe was cut short between the confirmation and the deletion, and is no longer wanted.
		step.Writes = []Write{{Object: metadataOf(ceph), Spec: map[string]any{"cleanupPolicy": map[string]any{"confirmation": nil}}}}
		return step
	case stops:
		return step
	case ceph == nil:
		return in.sweep(ours)
	case ceph.Spec.External.Enable:
		return in.disconnect(ceph, ours)
	case out.Orders.Wipe:
		return in.wipe(ceph, ours)
	default:
		return in.retain(ceph, ours)
	}
}

func (in Input) dependents() (ours []estate.Object, foreign []string) {
	for _, object := range in.Estate.Rook {
		switch {
		case object.Kind == cephCluster:
		case pipeline.Managed(&object) || object.Labels[render.LabelStorageCluster] != "":
			ours = append(ours, object)
		default:
			foreign = append(foreign, object.Kind+" "+object.Name)
		}
	}
	return ours, foreign
}

// obstacle is a reason to go no further, for now or for good.
func (in Input) obstacle(ceph *cephv1.CephCluster, foreign []string) (Step, bool) {
	standing, kept := "Nothing is torn down. ", "Ceph keeps running, for the next StorageCluster of this namespace to take over."
	orKeep := " To undo the deletion, set the annotation " + ocsv1.AnnotationKeepCeph + "=true and apply the StorageCluster again."
	if ceph == nil || ceph.DeletionTimestamp != nil {
		standing, kept, orKeep = "The CephCluster has been deleted, which cannot be undone. Roost goes no further. ", "Roost leaves what remains of Ceph as it is.", ""
	}
	hold := func(reason finding.Reason, remove, why string) (Step, bool) {
		waiting := gate.Hold{Source: ocsv1.SourceDeletion, Why: finding.New(finding.Warning, reason, "metadata.deletionTimestamp", "%s%s", standing, why)}
		if remove != "" {
			waiting = waiting.Waiting(waiting.Why, gate.Annotate(in.Outcome.Cluster, remove+"-"))
		}
		return Step{Hold: &waiting, Progress: waiting.Why.Message}, true
	}
	switch orders, users := in.Outcome.Orders, in.Estate.Users; {
	case orders.KeepCeph || in.Orphaning || in.Succeeded && !orders.Wipe && ceph != nil && ceph.DeletionTimestamp == nil:
		return Step{Done: true, Progress: kept}, true
	case orders.Paused:
		return hold(finding.Paused, ocsv1.AnnotationPaused, "This cluster is paused.")
	case ceph == nil && len(in.orphans()) == 0:
		return Step{}, false
	case len(users) > 0 && !orders.Forced:
		return hold(finding.DeletionBlocked, "", fmt.Sprintf("Ceph is in use by %s. The teardown waits for them to be deleted.%s", text.List(users), orKeep))
	case ceph == nil:
		return Step{}, false
	case orders.Refused:
		return hold(finding.DeletionBlocked, ocsv1.AnnotationConfirmDeletion, "The annotation "+ocsv1.AnnotationConfirmDeletion+" forbids it. "+
			"Remove it to stop Ceph and keep the disks. Beside cleanup-policy \"delete\", setting it to \"true\" wipes them."+orKeep)
	case len(foreign) > 0:
		return hold(finding.DeletionBlocked, "", fmt.Sprintf("Ceph is in use by %s, which Roost did not make. The teardown waits for them to be deleted.%s", text.List(foreign), orKeep))
	case !orders.Wipe && ceph.Spec.Storage.IsOnPVCEncrypted() && ceph.Spec.Security.KeyManagementService.IsEnabled():
		return hold(finding.DeletionBlocked, "",
			"Rook deletes the disks' keys from the key management service along with the CephCluster, so the data cannot be retained. Ask for a wipe if that is meant."+orKeep)
	default:
		return Step{}, false
	}
}

// wipe deletes the CephCluster first. With the confirmation on it, Rook lets the other resources go without a word to Ceph.
func (in Input) wipe(ceph *cephv1.CephCluster, ours []estate.Object) Step {
	writes := slices.Concat(in.classes(), in.deleteCluster(ceph, cephv1.DeleteDataDirOnHostsConfirmation, metav1.DeletePropagationBackground), deletions(ours))
	return Step{Writes: writes, Progress: "Rook is deleting Ceph. Its jobs cluster-cleanup-job-* then wipe the disks, as the annotations ask. " + waitingFor(ceph)}
}

// retain takes Rook's finalizers off the dependents, since Rook deletes a pool along with its resource. The CephCluster, which waits
// for them, then goes without its own dependents: the disks' claims, and the keys and addresses that Ceph needs to come back.
func (in Input) retain(ceph *cephv1.CephCluster, ours []estate.Object) Step {
	const progress = "Ceph is being stopped. Its disks and their data stay. "
	orphaned := ceph.Annotations[annotationOrphaned] != ""
	if len(ours) > 0 && (ceph.DeletionTimestamp == nil || orphaned) {
		return Step{Writes: append(in.classes(), unfinalized(ours)...), Progress: progress + "Waiting for " + ours[0].Kind + " " + ours[0].Name + " to go."}
	}
	writes := in.deleteCluster(ceph, "", metav1.DeletePropagationOrphan)
	// One that somebody has deleted already would take the disks with it as soon as the others are gone.
	if !orphaned {
		mark := Write{Object: metadataOf(ceph), Metadata: map[string]any{"annotations": map[string]string{annotationOrphaned: "true"}}}
		writes[0].Delete, mark.Object.ResourceVersion = metav1.DeletePropagationOrphan, ""
		writes = append(writes, mark)
	}
	return Step{Writes: writes, Progress: progress + waitingFor(ceph)}
}

// disconnect leaves an external Ceph as it is, whatever the annotations say of wiping. The Secrets that Roost wrote go with the CephCluster.
func (in Input) disconnect(ceph *cephv1.CephCluster, ours []estate.Object) Step {
	writes := slices.Concat(in.classes(), unfinalized(ours), in.deleteCluster(ceph, "", metav1.DeletePropagationBackground))
	return Step{Writes: writes, Progress: "Roost is disconnecting from the external Ceph, in which nothing is deleted. " + waitingFor(ceph)}
}

func waitingFor(ceph *cephv1.CephCluster) string {
	return "Waiting for Rook to let go of " + rook.Describe(ceph) + "; if this lasts, see its status and whether Rook's operator runs."
}

func (in Input) deleteCluster(ceph *cephv1.CephCluster, confirmation cephv1.CleanupConfirmationProperty, propagation metav1.DeletionPropagation) []Write {
	write := Write{Object: metadataOf(ceph)}
	if policy, forced := ceph.Spec.CleanupPolicy, in.Outcome.Orders.Forced; policy.Confirmation != confirmation || policy.AllowUninstallWithVolumes != forced {
		write.Spec = map[string]any{"cleanupPolicy": map[string]any{"confirmation": confirmation, "allowUninstallWithVolumes": forced}}
	}
	if ceph.DeletionTimestamp == nil {
		write.Delete = propagation
	}
	return []Write{write}
}

// classes deletes those that Roost or ocs-operator made for this cluster. They would lead nowhere.
func (in Input) classes() []Write {
	out := in.Outcome
	var inherited []string
	if pipeline.TakenOver(out.Cluster, out.Live) {
		stem, _ := render.NamesOf(out.Live.Cluster().Name)
		for _, suffix := range []string{
			"-ceph-rbd", "-ceph-rbd-virtualization", "-ceph-rbd-encrypted", "-ceph-non-resilient-rbd", "-ceph-nvmeof", "-cephfs", "-ceph-nfs", "-ceph-rgw",
			"-rbdplugin-snapclass", "-cephfsplugin-snapclass", "-nfsplugin-snapclass",
		} {
			inherited = append(inherited, string(stem)+suffix)
		}
	}
	return deletions(slices.DeleteFunc(slices.Clone(in.Estate.Classes), func(class estate.Object) bool {
		ours := pipeline.Managed(&class) && class.Labels[render.LabelNamespace] == out.Cluster.Namespace
		return !ours && !slices.Contains(inherited, class.Name)
	}))
}

func metadataOf(ceph *cephv1.CephCluster) estate.Object {
	return estate.Object{TypeMeta: metav1.TypeMeta{APIVersion: cephv1.SchemeGroupVersion.String(), Kind: cephCluster}, ObjectMeta: ceph.ObjectMeta}
}

// orphans are the daemons that have outlived their CephCluster. They still serve.
func (in Input) orphans() []estate.Object {
	return slices.DeleteFunc(slices.Clone(in.Estate.Daemons), func(d estate.Object) bool { return len(d.OwnerReferences) > 0 })
}

// sweep removes what is left once the CephCluster is gone.
func (in Input) sweep(ours []estate.Object) Step {
	// The garbage collector would have deleted the others, had Roost not cut them loose. A finished job's pod keeps its claim from being deleted.
	others := slices.DeleteFunc(slices.Clone(in.Estate.Others), func(o estate.Object) bool { return o.Kind == "NooBaa" || o.Labels[render.LabelStorageCluster] == "" })
	drivers := slices.DeleteFunc(slices.Clone(in.Estate.Drivers), func(o estate.Object) bool { return !pipeline.Managed(&o) })
	writes := slices.Concat(in.classes(), unfinalized(append(ours, others...)), deletions(slices.Concat(in.orphans(), in.Estate.Jobs, drivers)))
	for _, node := range in.Estate.Racks {
		writes = append(writes, Write{Object: node, Metadata: map[string]any{"labels": map[string]any{rook.LabelRack: nil}}})
	}
	if in.Outcome.Cluster.Spec.ExternalStorage.Enable {
		return Step{Writes: writes, Done: true, Progress: "The external Ceph is disconnected, with its data as it was."}
	}
	if in.Outcome.Orders.Wipe {
		return Step{Writes: writes, Done: true, Progress: "Ceph is gone. See that Rook's jobs cluster-cleanup-job-* wipe its disks."}
	}
	return Step{Writes: writes, Done: true, Progress: "Ceph is stopped. Roost has deleted no disk, and wiped none."}
}

func deletions(objects []estate.Object) []Write {
	var writes []Write
	for _, object := range objects {
		if object.DeletionTimestamp == nil {
			writes = append(writes, Write{Object: object, Delete: metav1.DeletePropagationBackground})
		}
	}
	return writes
}

// unfinalized deletes objects without the finalizers of Rook and of ocs-operator.
func unfinalized(objects []estate.Object) []Write {
	theirs := func(name string) bool {
		return strings.HasSuffix(name, "."+cephv1.CustomResourceGroup) || strings.Contains(name, ocsv1.GroupVersion.Group)
	}
	var writes []Write
	for _, object := range objects {
		write := Write{Object: object}
		if rest := slices.DeleteFunc(slices.Clone(object.Finalizers), theirs); len(rest) < len(object.Finalizers) {
			write.Metadata = map[string]any{"finalizers": rest}
		}
		if object.DeletionTimestamp == nil {
			write.Delete = metav1.DeletePropagationBackground
		}
		writes = append(writes, write)
	}
	return writes
}
