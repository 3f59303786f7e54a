package pipeline

import (
	"reflect"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	configv1 "github.com/openshift/api/config/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// selection decides which of the rendered children are Roost's to have here, and which live ones stay although they are not rendered.
type selection struct {
	*Outcome
	snapshot Snapshot
	drivers  csi.Drivers
	// existing is all that could have a child's name, whoever made it.
	existing rook.Children
	found    finding.List
}

func (out *Outcome) selectChildren(in render.Input, snapshot Snapshot) (rook.Children, finding.List) {
	s := &selection{Outcome: out, snapshot: snapshot, drivers: csi.Find(snapshot.CSI(out.Cluster.Namespace, out.Live))}
	s.existing, in.Drivers = slices.Concat(out.Live, snapshot.beside(out.Cluster.Namespace)), s.drivers.Names
	rendered := render.Children(in)
	// Volumes may outlive the class that called for a driver.
	for _, live := range rook.Of[*csiv1.Driver](out.Live) {
		if t := render.TypeOfDriver(live.Name); rendered.Find(live) == nil && s.drivers.Names[t] == live.Name {
			rendered = append(rendered, in.Driver(t))
		}
	}
	s.found = checkNamesDiffer(rendered, &out.Cluster.Spec)

	var children rook.Children
	ignored := map[catalog.Part][]string{}
	for _, child := range rendered {
		switch part := PartOf(child); {
		case !s.possible(child, children):
		case part != catalog.PartCluster && part.Strategy(&out.Cluster.Spec) == ocsv1.ReconcileIgnore && !s.isOwn(child):
			ignored[part] = append(ignored[part], rook.Describe(child))
		case !s.taken(child):
			children = append(children, child)
		}
	}
	for part, names := range ignored {
		s.found.Add(finding.Info, finding.NotReconciled, part.StrategyField(), "Roost leaves %s to you, because the strategy is ignore.", text.List(names))
	}
	children = append(children, s.kept(children)...)
	var drivers finding.List
	out.Mounting, drivers = s.drivers.Check(&out.Cluster.Spec, s.inService(rendered, children), snapshot.Nodes)
	return children, slices.Concat(s.found, drivers, s.checkClasses(children), checkCertificate(children, &out.Cluster.Spec, in.Names))
}

// inService returns the rendered children but for the classes that neither Roost nor anyone else makes.
func (s *selection) inService(rendered, selected rook.Children) rook.Children {
	return slices.DeleteFunc(slices.Clone(rendered), func(child rook.Object) bool {
		return child.GetNamespace() == "" && selected.Find(child) == nil && s.existing.Find(child) == nil
	})
}

func (s *selection) isOwn(child rook.Object) bool {
	live := s.Live.Find(child)
	return live != nil && (Managed(live) || MadeFor(s.Cluster, live))
}

// possible reports whether the cluster has a child's API, and the children before it have what it needs.
func (s *selection) possible(child rook.Object, before rook.Children) bool {
	switch child := rook.Typed(child).(type) {
	case *csiv1.Driver:
		return s.drivers.Manages(child.Name)
	case *snapshotv1.VolumeSnapshotClass:
		return s.snapshot.has(APISnapshotClass, true)
	case *cephv1.CephObjectStore:
		return s.Live.Find(child) != nil || !s.cloudHasObjects()
	default:
		part := PartOf(child)
		return part != catalog.PartObjectStore && part != catalog.PartObjectUsers || len(rook.Of[*cephv1.CephObjectStore](before)) > 0
	}
}

var cloudsWithObjects = map[string]string{"aws": "AWS", "azure": "Azure", "gce": "GCP", "ibm": "IBM Cloud"}

// providers has, for each of OpenShift's platforms, what its nodes' provider IDs start with.
var providers = map[configv1.PlatformType]string{
	configv1.AWSPlatformType: "aws", configv1.AzurePlatformType: "azure", configv1.GCPPlatformType: "gce", configv1.IBMCloudPlatformType: "ibm",
}

// cloudHasObjects follows ocs-operator, which makes no object store on these clouds.
func (s *selection) cloudHasObjects() bool {
	written := s.Cluster.Spec.ManagedResources.CephObjectStores
	if written.ReconcileStrategy != "" || s.Cluster.Spec.ExternalStorage.Enable {
		return false
	}
	var clouds []string
	if provider, named := providers[configv1.PlatformType(s.snapshot.Platform.Type)]; named {
		clouds = append(clouds, cloudsWithObjects[provider])
	}
	clouds = append(clouds, nodeindex.Values(s.snapshot.Nodes, nodeindex.About("clouds with objects"), func(node *corev1.Node) string {
		provider, _, _ := strings.Cut(node.Spec.ProviderID, "://")
		return cloudsWithObjects[provider]
	})...)
	if len(clouds) == 0 {
		return false
	}
	severity := finding.Info
	_, placed := s.Cluster.Spec.Placement[ocsv1.KeyRGW]
	_, sized := s.Cluster.Spec.Resources[ocsv1.ResourcesRGW]
	if written.EnableSTS = nil; placed || sized || !reflect.ValueOf(written).IsZero() {
		severity = finding.Warning
	}
	s.found.Add(severity, finding.ObjectStoreSkipped, catalog.PartObjectStore.StrategyField(),
		"Roost makes no object store on %s, which has its own. To have one, set this field to manage.", slices.Min(clouds))
	return true
}

// taken reports whether someone else's object has a child's name. For the resources that hold volumes, that stops every write instead.
func (s *selection) taken(child rook.Object) bool {
	other := s.existing.Find(child)
	if other == nil || s.isOwn(child) || rook.IsRooks(child) && TakenOver(s.Cluster, s.Live) || IsCore(child) {
		return false
	}
	severity, advice := finding.Warning, "To have Roost's, delete that one."
	if _, isClass := child.(*storagev1.StorageClass); isClass {
		advice = "To have Roost's, give it a storageClassName here."
	}
	if sameCeph(other, child) {
		severity, advice = finding.Info, "It leads to this Ceph. "+advice
	}
	s.found.Add(severity, finding.NameTaken, string(PartOf(child)), "Roost did not make the %s, and leaves it alone. %s", rook.Describe(child), advice)
	return true
}

// IsCore reports whether a child is of the kinds that hold volumes.
func IsCore(child rook.Object) bool {
	switch rook.Typed(child).(type) {
	case *cephv1.CephCluster, *cephv1.CephBlockPool, *cephv1.CephFilesystem, *cephv1.CephNFS:
		return true
	default:
		return false
	}
}

// kept are the live children that are not rendered, and must not be removed or forgotten.
func (s *selection) kept(children rook.Children) rook.Children {
	var kept rook.Children
	for _, live := range s.Live {
		if !Managed(live) || children.Find(live) != nil || live.GetDeletionTimestamp() != nil {
			continue
		}
		class, isClass := live.(*storagev1.StorageClass)
		switch own := bare(live); {
		case s.LeavesAlone(live):
			kept = append(kept, own)
		case isClass && s.inUse(class):
			// Another class may be the default by now.
			own.SetAnnotations(nil)
			kept = append(kept, own)
		}
	}
	return kept
}

// bare returns a live child as if it had been rendered.
func bare(live rook.Object) rook.Object {
	empty := content.Empty(live)
	empty.SetName(live.GetName())
	empty.SetNamespace(live.GetNamespace())
	empty.SetLabels(live.GetLabels())
	return content.With(empty, content.Must(live))
}

func checkCertificate(children rook.Children, s *ocsv1.StorageClusterSpec, names render.Names) (found finding.List) {
	for _, store := range rook.Of[*cephv1.CephObjectStore](children) {
		if secret := store.Spec.Gateway.SSLCertificateRef; secret == names.GatewayCertificate() && s.ManagedResources.CephObjectStores.TLSSecretName == "" {
			found.Add(finding.Warning, finding.CertificateNeeded, string(catalog.PartObjectStore)+".tlsSecretName",
				"The gateways are to serve HTTPS, and only OpenShift makes them a certificate. They wait for the Secret %s. Name a kubernetes.io/tls Secret here.", secret)
		}
	}
	return found
}
