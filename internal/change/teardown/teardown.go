// Package teardown decides what the deletion of a StorageCluster does, one step at a time. It has no client and no
// clock.
package teardown

import (
	"fmt"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/render"
	"github.com/roost-operator/roost/internal/snapshot/inventory"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

const (
	cephCluster = "CephCluster"
	// annotationOrphaned marks a CephCluster that was deleted without its dependents. The garbage collector's own sign
	// of that does not last.
	annotationOrphaned = "roost-operator.io/orphaned"
)

// Input is what a step is decided from.
type Input struct {
	Desired   desired.State
	Inventory inventory.Inventory
	// HasSuccessor says that another StorageCluster waits for the namespace. Orphaning says that this one was deleted
	// with --cascade=orphan.
	HasSuccessor, Orphaning bool
}

// Step is what to do now.
type Step struct {
	// Hold, if set, is why nothing is done.
	Hold   *gate.Hold
	Writes []Write
	// Progress is a sentence about the step.
	Progress string
	// Done says that the finalizer may be removed after the writes.
	Done bool
}

// Next decides the next step for a StorageCluster that is being deleted.
func Next(in Input) Step {
	state := in.Desired
	if loose := RemoveOwnerReferences(state.Cluster, in.Inventory); len(loose) > 0 {
		return Step{
			Writes: loose,
			Progress: "Roost is removing the owner references from the resources that ocs-operator created, so that " +
				"the garbage collector does not delete them.",
		}
	}
	ceph := state.Live.Cluster()
	if state.Inactive || ceph != nil && !state.HasOwnCeph() {
		return Step{
			Done:     true,
			Progress: "The Ceph cluster in this namespace does not belong to this StorageCluster, and keeps running.",
		}
	}
	ours, foreign := in.dependents()
	step, stops := in.blocker(ceph, foreign)
	switch {
	case stops && ceph != nil && ceph.DeletionTimestamp == nil && ceph.Spec.CleanupPolicy.Confirmation != "":
		// A wipe was cut short between the confirmation and the deletion, and is no longer wanted.
		step.Writes = []Write{{
			Object: metadataOf(ceph), Spec: map[string]any{"cleanupPolicy": map[string]any{"confirmation": nil}},
		}}
		return step
	case stops:
		return step
	case ceph == nil:
		return in.cleanUp(ours)
	case ceph.Spec.External.Enable:
		return in.disconnect(ceph, ours)
	case state.Directives.Wipe:
		return in.wipe(ceph, ours)
	default:
		return in.retain(ceph, ours)
	}
}

func (in Input) dependents() (ours []inventory.Object, foreign []string) {
	for _, object := range in.Inventory.Rook {
		switch {
		case object.Kind == cephCluster:
		case children.Managed(&object) || object.Labels[children.LabelStorageCluster] != "":
			ours = append(ours, object)
		default:
			foreign = append(foreign, object.Kind+" "+object.Name)
		}
	}
	return ours, foreign
}

// blocker returns the step that pauses or ends the teardown, if there is one.
func (in Input) blocker(ceph *cephv1.CephCluster, foreign []string) (Step, bool) {
	progress := "Nothing is torn down. "
	kept := "Ceph keeps running, for the next StorageCluster of this namespace to take over."
	orKeep := " To undo the deletion, set the annotation " + ocsv1.AnnotationKeepCeph +
		"=true and apply the StorageCluster again."
	if ceph == nil || ceph.DeletionTimestamp != nil {
		progress = "The CephCluster has been deleted, which cannot be undone. Roost goes no further. "
		kept = "Roost leaves what remains of Ceph as it is."
		orKeep = ""
	}
	hold := func(reason finding.Reason, remove, why string) (Step, bool) {
		waiting := gate.Hold{
			Source: ocsv1.SourceDeletion,
			Why:    finding.New(finding.Warning, reason, "metadata.deletionTimestamp", "%s%s", progress, why),
		}
		if remove != "" {
			waiting = waiting.Waiting(waiting.Why, gate.Annotate(in.Desired.Cluster, remove+"-"))
		}
		return Step{Hold: &waiting, Progress: waiting.Why.Message}, true
	}
	switch directives, users := in.Desired.Directives, in.Inventory.Users; {
	case directives.KeepCeph || in.Orphaning ||
		in.HasSuccessor && !directives.Wipe && ceph != nil && ceph.DeletionTimestamp == nil:
		return Step{Done: true, Progress: kept}, true
	case directives.Paused:
		return hold(finding.Paused, ocsv1.AnnotationPaused, "This cluster is paused.")
	case ceph == nil && len(in.orphans()) == 0:
		return Step{}, false
	case len(users) > 0 && !directives.Forced:
		return hold(finding.DeletionBlocked, "",
			fmt.Sprintf("Ceph is in use by %s. The teardown waits for them to be deleted.%s", text.List(users), orKeep))
	case ceph == nil:
		return Step{}, false
	case directives.DeletionForbidden:
		return hold(finding.DeletionBlocked, ocsv1.AnnotationConfirmDeletion,
			"The annotation "+ocsv1.AnnotationConfirmDeletion+
				" forbids the teardown. Remove the annotation to stop Ceph and keep the disks. "+
				"To wipe the disks, set it to \"true\" and set cleanup-policy to \"delete\"."+orKeep)
	case len(foreign) > 0:
		return hold(finding.DeletionBlocked, "",
			fmt.Sprintf(
				"Ceph is in use by %s, which Roost did not create. The teardown waits for them to be deleted.%s",
				text.List(foreign), orKeep,
			))
	case !directives.Wipe && ceph.Spec.Storage.IsOnPVCEncrypted() &&
		ceph.Spec.Security.KeyManagementService.IsEnabled():
		return hold(finding.DeletionBlocked, "",
			"Rook deletes the disks' keys from the key management service together with the CephCluster, so the data "+
				"cannot be retained. To delete the data on purpose, set the annotations that wipe the disks."+orKeep)
	default:
		return Step{}, false
	}
}

// wipe deletes the CephCluster first. With the cleanup confirmation on it, Rook removes the other resources without
// running a command in Ceph.
func (in Input) wipe(ceph *cephv1.CephCluster, ours []inventory.Object) Step {
	writes := slices.Concat(in.classes(),
		in.deleteCluster(ceph, cephv1.DeleteDataDirOnHostsConfirmation, metav1.DeletePropagationBackground),
		deletions(ours))
	return Step{
		Writes: writes,
		Progress: "Rook is deleting Ceph. Its jobs cluster-cleanup-job-* then wipe the disks, as the annotations " +
			"ask. " + waitingFor(ceph),
	}
}

// retain deletes the dependents without Rook's finalizers, because Rook would otherwise delete their pools in Ceph. It
// then deletes the CephCluster and orphans its dependents: the OSDs' PVCs, and the keys and addresses that Ceph needs
// to start again.
func (in Input) retain(ceph *cephv1.CephCluster, ours []inventory.Object) Step {
	const progress = "Ceph is being stopped. Its disks and their data stay. "
	orphaned := ceph.Annotations[annotationOrphaned] != ""
	if len(ours) > 0 && (ceph.DeletionTimestamp == nil || orphaned) {
		return Step{
			Writes:   append(in.classes(), deletionsWithoutFinalizers(ours)...),
			Progress: progress + "Waiting for " + ours[0].Kind + " " + ours[0].Name + " to go.",
		}
	}
	writes := in.deleteCluster(ceph, "", metav1.DeletePropagationOrphan)
	// A CephCluster that someone has deleted already would take the PVCs with it as soon as its dependents are gone.
	if !orphaned {
		mark := Write{
			Object:   metadataOf(ceph),
			Metadata: map[string]any{"annotations": map[string]string{annotationOrphaned: "true"}},
		}
		writes[0].Delete = metav1.DeletePropagationOrphan
		mark.Object.ResourceVersion = ""
		writes = append(writes, mark)
	}
	return Step{Writes: writes, Progress: progress + waitingFor(ceph)}
}

// disconnect leaves an external Ceph as it is, whatever the annotations say of wiping. The Secrets that Roost wrote go
// with the CephCluster.
func (in Input) disconnect(ceph *cephv1.CephCluster, ours []inventory.Object) Step {
	writes := slices.Concat(in.classes(), deletionsWithoutFinalizers(ours),
		in.deleteCluster(ceph, "", metav1.DeletePropagationBackground))
	return Step{
		Writes:   writes,
		Progress: "Roost is disconnecting from the external Ceph, in which nothing is deleted. " + waitingFor(ceph),
	}
}

func waitingFor(ceph *cephv1.CephCluster) string {
	return "Waiting for Rook to remove its finalizer from " + rook.Describe(ceph) +
		". If this lasts, see its status, and check that Rook's operator is running."
}

func (in Input) deleteCluster(
	ceph *cephv1.CephCluster, confirmation cephv1.CleanupConfirmationProperty, propagation metav1.DeletionPropagation,
) []Write {
	write := Write{Object: metadataOf(ceph)}
	policy, forced := ceph.Spec.CleanupPolicy, in.Desired.Directives.Forced
	if policy.Confirmation != confirmation || policy.AllowUninstallWithVolumes != forced {
		write.Spec = map[string]any{
			"cleanupPolicy": map[string]any{"confirmation": confirmation, "allowUninstallWithVolumes": forced},
		}
	}
	if ceph.DeletionTimestamp == nil {
		write.Delete = propagation
	}
	return []Write{write}
}

// classes deletes the classes that Roost or ocs-operator created for this cluster, which would no longer work.
func (in Input) classes() []Write {
	state := in.Desired
	var inherited []string
	if desired.TakenOver(state.Cluster, state.Live) {
		stem, _ := render.NamesOf(state.Live.Cluster().Name)
		for _, suffix := range []string{
			"-ceph-rbd", "-ceph-rbd-virtualization", "-ceph-rbd-encrypted", "-ceph-non-resilient-rbd", "-ceph-nvmeof",
			"-cephfs", "-ceph-nfs", "-ceph-rgw",
			"-rbdplugin-snapclass", "-cephfsplugin-snapclass", "-nfsplugin-snapclass",
		} {
			inherited = append(inherited, string(stem)+suffix)
		}
	}
	return deletions(slices.DeleteFunc(slices.Clone(in.Inventory.Classes), func(class inventory.Object) bool {
		ours := children.Managed(&class) && class.Labels[children.LabelNamespace] == state.Cluster.Namespace
		return !ours && !slices.Contains(inherited, class.Name)
	}))
}

func metadataOf(ceph *cephv1.CephCluster) inventory.Object {
	return inventory.Object{
		TypeMeta:   metav1.TypeMeta{APIVersion: cephv1.SchemeGroupVersion.String(), Kind: cephCluster},
		ObjectMeta: ceph.ObjectMeta,
	}
}

// orphans are the daemons that have outlived their CephCluster. They still serve.
func (in Input) orphans() []inventory.Object {
	return slices.DeleteFunc(slices.Clone(in.Inventory.Daemons), func(d inventory.Object) bool {
		return len(d.OwnerReferences) > 0
	})
}

// cleanUp removes what is left once the CephCluster is gone.
func (in Input) cleanUp(ours []inventory.Object) Step {
	// The garbage collector would have deleted the others if Roost had not removed their owner references. A finished
	// Job's pod keeps its PVC from being deleted.
	others := slices.DeleteFunc(slices.Clone(in.Inventory.Others), func(o inventory.Object) bool {
		return o.Kind == "NooBaa" || o.Labels[children.LabelStorageCluster] == ""
	})
	drivers := slices.DeleteFunc(slices.Clone(in.Inventory.Drivers), func(o inventory.Object) bool {
		return !children.Managed(&o)
	})
	writes := slices.Concat(in.classes(), deletionsWithoutFinalizers(append(ours, others...)),
		deletions(slices.Concat(in.orphans(), in.Inventory.Jobs, drivers)))
	for _, node := range in.Inventory.Racks {
		writes = append(writes, Write{
			Object: node, Metadata: map[string]any{"labels": map[string]any{rook.LabelRack: nil}},
		})
	}
	if in.Desired.Cluster.Spec.ExternalStorage.Enable {
		return Step{Writes: writes, Done: true, Progress: "The external Ceph is disconnected, with its data as it was."}
	}
	if in.Desired.Directives.Wipe {
		return Step{
			Writes:   writes,
			Done:     true,
			Progress: "The Ceph cluster is deleted. Check that Rook's jobs cluster-cleanup-job-* have wiped its disks.",
		}
	}
	return Step{Writes: writes, Done: true, Progress: "Ceph is stopped. Roost has deleted no disk, and wiped none."}
}

func deletions(objects []inventory.Object) []Write {
	var writes []Write
	for _, object := range objects {
		if object.DeletionTimestamp == nil {
			writes = append(writes, Write{Object: object, Delete: metav1.DeletePropagationBackground})
		}
	}
	return writes
}

// deletionsWithoutFinalizers deletes objects without the finalizers of Rook and of ocs-operator.
func deletionsWithoutFinalizers(objects []inventory.Object) []Write {
	theirs := func(name string) bool {
		return strings.HasSuffix(name, "."+cephv1.CustomResourceGroup) ||
			strings.Contains(name, ocsv1.GroupVersion.Group)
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
