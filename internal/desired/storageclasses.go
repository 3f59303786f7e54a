package desired

import (
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/storageclass"
	"github.com/roost-operator/roost/pkg/text"
)

// checkNamesDiffer refuses a custom name that another of Roost's classes has.
func checkNamesDiffer(rendered rook.Resources, s *ocsv1.StorageClusterSpec) (found finding.List) {
	count := map[string]int{}
	for _, class := range rook.Of[*storagev1.StorageClass](rendered) {
		count[class.Name]++
	}
	for field, name := range spec.ClassNames(s) {
		if count[name] > 1 {
			found.Add(finding.Error, finding.InvalidValue, field,
				"Two StorageClasses would have the name %s. Give each a different name.", name)
		}
	}
	return found
}

// sameCeph reports whether two classes make their volumes, snapshots or buckets in one Ceph.
func sameCeph(a, b rook.Object) bool {
	target := func(class rook.Object) string {
		switch class := class.(type) {
		case *storagev1.StorageClass:
			return class.Provisioner + " " + class.Parameters[storageclass.ClusterID] +
				class.Parameters[storageclass.StoreNamespace]
		case *snapshotv1.VolumeSnapshotClass:
			return class.Driver + " " + class.Parameters[storageclass.ClusterID]
		default:
			return ""
		}
	}
	return target(a) != "" && target(a) == target(b)
}

// inUse reports whether a StorageClass that the spec no longer asks for must stay, and adds a finding if so. Without
// it, its volumes could not be expanded and its buckets could not be deleted.
func (s *selection) inUse(class *storagev1.StorageClass) bool {
	volumes := 0
	for i := range s.observed.Volumes {
		if s.observed.Volumes[i].Spec.StorageClassName == class.Name {
			volumes++
		}
	}
	warn := func(until string) {
		s.found.Add(finding.Warning, finding.LeftInPlace, string(children.PartOf(class)),
			"The spec no longer asks for the StorageClass %s. Roost keeps it %s", class.Name, until)
	}
	switch {
	case children.PartOf(class) == catalog.PartObjectStore:
		warn("for its buckets. Delete it once no ObjectBucketClaim names it.")
	case volumes > 0:
		warn("until no PersistentVolume uses it.")
	}
	return volumes > 0 || children.PartOf(class) == catalog.PartObjectStore
}

func (s *selection) checkClasses(resources rook.Resources) (found finding.List) {
	for _, class := range rook.Of[*storagev1.StorageClass](resources) {
		switch live := s.Live.Find(class); {
		case live == nil:
		case children.PartOf(live) != children.PartOf(class):
			found.Add(finding.Error, finding.InvalidValue, string(children.PartOf(class))+".storageClassName",
				"The StorageClass %s provides another kind of storage, and PVCs may still name it. Choose another "+
					"name, or first rename that StorageClass and wait until the old one is deleted.", class.Name)
		case !s.Unmanaged(class) && children.NeedsReplacing(live, class):
			found.Add(finding.Info, finding.ClassReplaced, string(children.PartOf(class)),
				"Roost deletes and recreates the StorageClass %s, because its parameters are immutable. "+
					"Existing volumes keep their settings, and new volumes get the new ones.", class.Name)
		}
		key := class.Annotations[children.AnnotationDefaultBy]
		for _, other := range s.observed.StorageClasses {
			if key != "" && other.Annotations[key] == "true" && other.Name != class.Name && s.Live.Find(&other) == nil {
				f := finding.New(finding.Warning, finding.SeveralDefaultClasses, string(children.PartOf(class)),
					"The StorageClass %s is a default too, and Kubernetes uses the newest default. "+
						"Roost does not change it. To make %s the only default:", other.Name, class.Name)
				f.Fix = text.Command([]string{"kubectl", "annotate", "storageclass", other.Name, key + "-"})
				found = append(found, f)
			}
		}
	}
	return found
}

// checkOwnDisks rejects a spec whose OSDs or mons would use one of Ceph's own StorageClasses, as happens once that one
// is the default.
func checkOwnDisks(s *ocsv1.StorageClusterSpec, resources rook.Resources) (found finding.List) {
	for _, claim := range spec.PVCClasses(s) {
		for _, class := range rook.Of[*storagev1.StorageClass](resources) {
			if claim.Class == nil && class.Annotations[storageclass.DefaultAnnotations[0]] != "" ||
				ptr.Deref(claim.Class, "") == class.Name {
				found.Add(finding.Error, finding.InvalidValue, claim.Field,
					"These PVCs would use the StorageClass %s, which this Ceph cluster itself provides. "+
						"Set storageClassName to the StorageClass that provides the disks.", class.Name)
			}
		}
	}
	return found
}

// className puts the namespace before the usual name of a class, if a StorageCluster of the same name in another
// namespace came first.
func className(usual, namespace string, observed snapshot.Snapshot) string {
	longer := namespace + "-" + usual
	for _, class := range observed.NonRookResources("") {
		owner := class.GetLabels()[children.LabelNamespace]
		if class.GetName() == longer && owner == namespace ||
			class.GetName() == usual && owner != namespace && owner != "" {
			return longer
		}
	}
	return usual
}
