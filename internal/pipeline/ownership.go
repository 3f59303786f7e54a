package pipeline

import (
	"cmp"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// AnnotationMadeAs has the name under which Roost made a class or the like. People copy those, labels and all.
const AnnotationMadeAs = "roost-operator.io/made-as"

// Managed reports whether Roost may write a live resource. One whose labels were edited away
// still has the mark of the last apply.
func Managed(live metav1.Object) bool {
	_, applied := live.GetAnnotations()[AnnotationAppliedSpec]
	return !isCopy(live) && (applied || live.GetLabels()[render.LabelManagedBy] == render.ManagedBy)
}

func isCopy(live metav1.Object) bool {
	return cmp.Or(live.GetAnnotations()[AnnotationMadeAs], live.GetName()) != live.GetName()
}

// activeCluster names the StorageCluster that has the namespace: the one whose Ceph runs there, else the oldest.
func activeCluster(all []*unstructured.Unstructured, self *unstructured.Unstructured, live rook.Children) string {
	rivals := []*unstructured.Unstructured{self}
	for _, other := range all {
		if other.GetNamespace() == self.GetNamespace() {
			rivals = append(rivals, other)
		}
	}
	if cluster := live.Cluster(); cluster != nil {
		names, _ := render.NamesOf(cluster.Name)
		owner := cmp.Or(cluster.Labels[render.LabelStorageCluster], string(names))
		if slices.ContainsFunc(rivals, func(c *unstructured.Unstructured) bool { return c.GetName() == owner }) {
			return owner
		}
	}
	return slices.MinFunc(rivals, olderFirst).GetName()
}

// olderFirst takes an object that has not been created yet for the youngest.
func olderFirst[T metav1.Object](a, b T) int {
	x, y := a.GetCreationTimestamp().Time, b.GetCreationTimestamp().Time
	if x.IsZero() != y.IsZero() {
		x, y = y, x
	}
	return cmp.Or(x.Compare(y), cmp.Compare(a.GetName(), b.GetName()), cmp.Compare(a.GetNamespace(), b.GetNamespace()))
}

// namesFor keeps the names of the Ceph that a deleted StorageCluster left behind. Its data lives under them.
func namesFor(cluster *ocsv1.StorageCluster, live rook.Children) (render.Names, finding.List) {
	var found finding.List
	names := render.Names(cluster.Name)
	if running := live.Cluster(); running != nil && Managed(running) {
		if inherited, usual := render.NamesOf(running.Name); usual && inherited != names {
			names = inherited
			found.Add(finding.Info, finding.ChildrenInherited, "metadata.name",
				"StorageCluster %s left its Ceph running. This one has taken it over, with its data and under its names, such as %s.",
				inherited, running.Name)
		}
	}

	return names, append(found, checkName(cluster, names)...)
}

// checkName refuses a name from which Rook would make one that Kubernetes refuses.
func checkName(cluster *ocsv1.StorageCluster, names render.Names) finding.List {
	derived := []string{cluster.Name}
	if len(cluster.Spec.StorageDeviceSets) > 0 {
		derived = append(derived, "rook-ceph-mds-"+names.Filesystem()+"-a-keyring") // a volume
	}
	if spec.NFSEnabled(&cluster.Spec) && !cluster.Spec.ExternalStorage.Enable {
		derived = append(derived, cluster.Namespace+"-"+names.NFS()) // a pod's hostname
	}
	for _, name := range derived {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return finding.List{finding.New(finding.Error, finding.InvalidValue, "metadata.name",
				"Rook needs the name %q, which has %d characters. It may have %d, and only lower-case letters, digits and dashes. "+
					"Choose a shorter or plainer name.", name, len(name), validation.DNS1123LabelMaxLength)}
		}
	}
	return nil
}

// unmanaged holds every write while something that Roost did not make stands in the way.
func unmanaged(cluster metav1.Object, live, desired rook.Children) finding.List {
	var foreign []string
	takenOver := TakenOver(cluster, live)
	for _, child := range live {
		_, isCluster := rook.Typed(child).(*cephv1.CephCluster)
		wanted := desired.Find(child) != nil
		if wanted && IsCore(child) && !Managed(child) && !takenOver || isCluster && !wanted {
			foreign = append(foreign, rook.Describe(child))
		}
	}
	if len(foreign) == 0 {
		return nil
	}
	return finding.List{finding.New(finding.Warning, finding.ChildNotManaged, "metadata.namespace",
		"The operator writes nothing in this namespace, because it did not make %s and will not overwrite what may hold data. "+
			"Use another namespace, or leave this Ceph to whatever manages it.", text.List(foreign))}
}
