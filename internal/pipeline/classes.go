package pipeline

import (
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// checkNamesDiffer refuses a custom name that another of Roost's classes has.
func checkNamesDiffer(rendered rook.Children, s *ocsv1.StorageClusterSpec) (found finding.List) {
	count := map[string]int{}
	for _, class := range rook.Of[*storagev1.StorageClass](rendered) {
		count[class.Name]++
	}
	for field, name := range spec.ClassNames(s) {
		if count[name] > 1 {
			found.Add(finding.Error, finding.InvalidValue, field, "Two storage classes would have the name %s. Give each its own.", name)
		}
	}
	return found
}

// sameCeph reports whether two classes make their volumes, snapshots or buckets in one Ceph.
func sameCeph(a, b rook.Object) bool {
	target := func(class rook.Object) string {
		switch class := class.(type) {
		case *storagev1.StorageClass:
			return class.Provisioner + " " + class.Parameters[storageclass.ClusterID] + class.Parameters[storageclass.StoreNamespace]
		case *snapshotv1.VolumeSnapshotClass:
			return class.Driver + " " + class.Parameters[storageclass.ClusterID]
		default:
			return ""
		}
	}
	return target(a) != "" && target(a) == target(b)
}

// inUse reports, and tells, that a class which the spec no longer asks for must stay. Without it, its volumes could not grow, nor its buckets be deleted.
func (s *selection) inUse(class *storagev1.StorageClass) bool {
	volumes := 0
	for i := range s.snapshot.Volumes {
		if s.snapshot.Volumes[i].Spec.StorageClassName == class.Name {
			volumes++
		}
	}
	tell := func(until string) {
		s.found.Add(finding.Warning, finding.LeftInPlace, string(PartOf(class)), "The spec no longer asks for the storage class %s. It stays %s", class.Name, until)
	}
	switch {
	case PartOf(class) == catalog.PartObjectStore:
		tell("for its buckets. Delete it once no ObjectBucketClaim names it.")
	case volumes > 0:
		tell("while a volume has it, and then goes.")
	}
	return volumes > 0 || PartOf(class) == catalog.PartObjectStore
}

func (s *selection) checkClasses(children rook.Children) (found finding.List) {
	for _, class := range rook.Of[*storagev1.StorageClass](children) {
		switch live := s.Live.Find(class); {
		case live == nil:
		case PartOf(live) != PartOf(class):
			found.Add(finding.Error, finding.InvalidValue, string(PartOf(class))+".storageClassName",
				"The storage class %s gives another kind of storage, and claims may still name it. Choose another name, or rename that one first and let it go.", class.Name)
		case !s.LeavesAlone(class) && content.NeedsReplacing(live, class):
			found.Add(finding.Info, finding.ClassReplaced, string(PartOf(class)),
				"The storage class %s is deleted and made again, since its parameters cannot change. Its volumes keep theirs; only new ones get the new.", class.Name)
		}
		key := class.Annotations[render.AnnotationDefaultBy]
		for _, other := range s.snapshot.Classes {
			if key != "" && other.Annotations[key] == "true" && other.Name != class.Name && s.Live.Find(&other) == nil {
				f := finding.New(finding.Warning, finding.SeveralDefaultClasses, string(PartOf(class)),
					"The storage class %s is the default too, and Kubernetes takes whichever is newer. Roost leaves it alone. To have only %s:", other.Name, class.Name)
				f.Fix = text.Command([]string{"kubectl", "annotate", "storageclass", other.Name, key + "-"})
				found = append(found, f)
			}
		}
	}
	return found
}

// checkOwnDisks keeps Ceph from asking itself for its disks, as it would once its class is the default.
func checkOwnDisks(s *ocsv1.StorageClusterSpec, children rook.Children) (found finding.List) {
	for _, claim := range spec.Claims(s) {
		for _, class := range rook.Of[*storagev1.StorageClass](children) {
			if claim.Class == nil && class.Annotations[storageclass.DefaultAnnotations[0]] != "" || ptr.Deref(claim.Class, "") == class.Name {
				found.Add(finding.Error, finding.InvalidValue, claim.Field,
					"These disks would come from %s, which is this Ceph's own class. Name the class that they are to come from.", class.Name)
			}
		}
	}
	return found
}

// className puts the namespace before the usual name of a class, if a StorageCluster of the same name in another namespace came first.
func className(usual, namespace string, snapshot Snapshot) string {
	longer := namespace + "-" + usual
	for _, class := range snapshot.beside("") {
		owner := class.GetLabels()[render.LabelNamespace]
		if class.GetName() == longer && owner == namespace || class.GetName() == usual && owner != namespace && owner != "" {
			return longer
		}
	}
	return usual
}
