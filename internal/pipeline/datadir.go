package pipeline

import (
	"cmp"
	"path"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
)

// Neighbours is the storage of every namespace, with which a new cluster may share nodes.
type Neighbours struct {
	Clusters     []*unstructured.Unstructured
	CephClusters []*cephv1.CephCluster
}

// dataDir keeps the folder that a running cluster has, unless the spec names another. A new one gets a free folder.
func (r running) dataDir(cluster *ocsv1.StorageCluster, snapshot Snapshot) (string, finding.List) {
	dir, written := spec.DataDir(cluster), spec.WrittenDataDir(&cluster.Spec)
	if r.cluster != nil {
		return cmp.Or(written, r.cluster.Spec.DataDirHostPath, dir), nil
	}
	if written == "" && len(rivalsFor(cluster, dir, snapshot.Neighbours)) > 0 {
		dir += "-" + cluster.Namespace
	}
	return dir, checkDataDir(cluster, dir, snapshot)
}

// checkDataDir keeps a new cluster out of a folder that another uses on the same nodes.
// Whatever the namespace, Rook keeps mon "a" in FOLDER/mon-a and the daemons' sockets in FOLDER/exporter.
func checkDataDir(cluster *ocsv1.StorageCluster, dir string, snapshot Snapshot) finding.List {
	// hosts are the nodes on which a mon, the arbiter or an OSD may keep files.
	hosts := func(s *ocsv1.StorageClusterSpec) sets.Set[string] {
		found := sets.New[string]()
		for _, node := range slices.Concat(placement.StorageNodes(s, snapshot.Nodes, nil), placement.MonNodes(s, snapshot.Nodes)) {
			found.Insert(node.Name)
		}
		for _, node := range snapshot.Nodes {
			if s.Arbiter.Enable && s.NodeTopologies != nil && node.Labels[corev1.LabelTopologyZone] == s.NodeTopologies.ArbiterLocation {
				found.Insert(node.Name)
			}
		}
		return found
	}
	var found finding.List
	for _, rival := range rivalsFor(cluster, dir, snapshot.Neighbours) {
		severity, where := finding.Warning, "the same nodes, if they share any"
		if !snapshot.NodesUnknown {
			shared := hosts(&cluster.Spec)
			if rival.spec != nil {
				shared = shared.Intersection(hosts(rival.spec))
			}
			if shared.Len() == 0 {
				continue
			}
			severity, where = finding.Error, "nodes such as "+sets.List(shared)[0]
		}
		found.Add(severity, finding.DataDirShared, "spec.monDataDirHostPath",
			"The Ceph of the namespace %s keeps its files in %s too, on %s, and the two would share their daemons' sockets, and the data of any mons on the host. "+
				"Set this field to a folder of its own, such as /var/lib/rook-%s.", rival.namespace, dir, where, cluster.Namespace)
	}
	return found
}

// rival is a cluster with an earlier claim to a folder. Without a spec, it may be on any node.
type rival struct {
	namespace string
	spec      *ocsv1.StorageClusterSpec
}

func rivalsFor(self *ocsv1.StorageCluster, dir string, neighbours Neighbours) []rival {
	var rivals []rival
	running := map[string]string{}
	for _, ceph := range neighbours.CephClusters {
		running[ceph.Namespace] = ceph.Spec.DataDirHostPath
	}
	same := func(other string) bool { return path.Clean(other) == path.Clean(dir) }
	for _, raw := range neighbours.Clusters {
		has, runs := running[raw.GetNamespace()]
		// Decoding every cluster for each would make a fleet's work grow with its square.
		written, _, _ := unstructured.NestedString(raw.Object, "spec", "monDataDirHostPath")
		usual := spec.DataDir(&ocsv1.StorageCluster{ObjectMeta: metav1.ObjectMeta{Namespace: raw.GetNamespace()}})
		if raw.GetNamespace() == self.Namespace || runs && !same(has) || !runs && !same(written) && !same(usual) {
			continue
		}
		other, _ := spec.Decode(raw)
		if runs || !other.Spec.ExternalStorage.Enable && same(spec.DataDir(other)) && olderFirst(other, self) < 0 {
			rivals = append(rivals, rival{other.Namespace, &other.Spec})
		}
	}
	for namespace, has := range running {
		if namespace != self.Namespace && same(has) && !slices.ContainsFunc(rivals, func(r rival) bool { return r.namespace == namespace }) {
			rivals = append(rivals, rival{namespace: namespace})
		}
	}
	return rivals
}
