// Package scene builds snapshots for tests that need no API server. Its daemons are a stand-in for Rook's:
// the predicted pods, on nodes that the test names.
package scene

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

// Scene is a cluster with one StorageCluster, of which everything is known.
type Scene struct{ snapshot.Snapshot }

// New takes a spec and nodes as the package fixture does.
func New(spec string, nodes ...string) *Scene {
	s := &Scene{snapshot.Snapshot{
		Nodes: nodeindex.List{Items: fixture.Nodes(nodes...)}, AllPods: true, AllVolumes: true,
	}}
	s.StorageClasses = []storagev1.StorageClass{{
		ObjectMeta:           metav1.ObjectMeta{Name: "block"},
		Provisioner:          "disks.test",
		VolumeBindingMode:    new(storagev1.VolumeBindingWaitForFirstConsumer),
		AllowVolumeExpansion: new(true),
	}}
	return s.Edit(spec)
}

// Edit replaces the spec.
func (s *Scene) Edit(spec string) *Scene {
	s.Clusters = []*unstructured.Unstructured{fixture.Cluster(spec)}
	return s
}

// Desired runs desired.Compute.
func (s *Scene) Desired() desired.State {
	return desired.Compute(s.Snapshot, s.Clusters[0], desired.Options{})
}

// Node returns a node to change.
func (s *Scene) Node(name string) *corev1.Node {
	return &s.Nodes.Items[slices.IndexFunc(s.Nodes.Items, func(node corev1.Node) bool { return node.Name == name })]
}

// Pod returns the pod of a daemon, such as mon-a, to change.
func (s *Scene) Pod(name string) *corev1.Pod {
	return &s.Pods[slices.IndexFunc(s.Pods, func(pod corev1.Pod) bool { return pod.Name == rook.App("")+name })]
}

// Sized gives every node this much CPU and memory.
func (s *Scene) Sized(cpu, memory string) *Scene {
	for i := range s.Nodes.Items {
		s.Nodes.Items[i].Status.Allocatable = corev1.ResourceList{
			corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory),
		}
	}
	return s
}

// LocalDisks leaves the class "block" without a provisioner, and gives it a free 1Ti volume on each node that is named.
func (s *Scene) LocalDisks(nodes ...string) *Scene {
	s.StorageClasses[0].Provisioner = "kubernetes.io/no-provisioner"
	for _, node := range nodes {
		s.addVolume(corev1.LabelHostname, node)
	}
	return s
}

func (s *Scene) addVolume(key, value string) *corev1.PersistentVolume {
	s.Volumes = append(s.Volumes, corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("pv-", len(s.Volumes))},
		Spec: corev1.PersistentVolumeSpec{
			StorageClassName: "block",
			Capacity:         corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Ti")},
			AccessModes:      []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
			VolumeMode:       new(corev1.PersistentVolumeBlock),
			NodeAffinity: &corev1.VolumeNodeAffinity{
				Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
					MatchExpressions: []corev1.NodeSelectorRequirement{{
						Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{value},
					}},
				}}},
			},
		},
	})
	return &s.Volumes[len(s.Volumes)-1]
}

// Write puts one resource in place of the object of the same name.
func (s *Scene) Write(object rook.Object) {
	object = rook.Copy(object)
	object.SetAnnotations(labels.Merge(object.GetAnnotations(),
		labels.Set{children.AnnotationAppliedSpec: children.SpecHash(object)}))
	s.Put(object)
}

// Running applies the resources, and deals the daemons of each kind out to these nodes in turn. An arbiter gets the
// last. Each daemon with a PVC has a volume in its zone.
func (s *Scene) Running(nodes ...string) *Scene {
	state := s.Desired()
	s.LabelRacks(state.Topology.NewRacks)
	for _, object := range state.Resources {
		s.Write(object)
	}
	made, onNode := map[daemon.Kind]int{}, map[string][]rook.Pod{}
	for _, template := range state.Pods {
		for i := 0; i < template.Count && slices.Contains(rook.LongLived, template.Daemon); i++ {
			node := s.Node(nodes[made[template.Daemon]%len(nodes)])
			id := string(rune('a' + made[template.Daemon]))
			made[template.Daemon]++
			switch template.Daemon {
			case daemon.OSD:
				id = fmt.Sprint(made[daemon.OSD] - 1)
			case daemon.MonArbiter:
				node, id = s.Node(nodes[len(nodes)-1]), "z"
			default:
			}
			onNode[node.Name] = append(onNode[node.Name], s.start(template, id, node))
		}
	}
	for _, node := range nodes {
		for _, pod := range rook.NodePods(state.Resources.Cluster(), onNode[node], rook.Runtime{Host: node}) {
			s.add(pod, node, node)
		}
		delete(onNode, node)
	}
	return s
}

func (s *Scene) start(template rook.Pod, id string, node *corev1.Node) rook.Pod {
	zone := node.Labels[corev1.LabelTopologyZone]
	pods := rook.Predict(slices.Concat(s.Rook, s.Others), rook.Runtime{
		Host: node.Name, MonZone: zone, OSDTopology: rook.OSDTopology(node.Labels),
	})
	pinned := pods[slices.IndexFunc(pods, func(pod rook.Pod) bool {
		return pod.Daemon == template.Daemon && pod.Set == template.Set
	})]
	if pod := s.add(pinned, id, node.Name); len(pinned.Claims) > 0 && zone != "" {
		s.addVolume(corev1.LabelTopologyZone, zone).Spec.ClaimRef = &corev1.ObjectReference{
			Namespace: pod.Namespace, Name: pod.Name,
		}
		pod.Spec.Volumes = []corev1.Volume{{
			Name: "data",
			VolumeSource: corev1.VolumeSource{
				PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: pod.Name},
			},
		}}
	}
	return pinned
}

func (s *Scene) add(template rook.Pod, id, node string) *corev1.Pod {
	pod := template.Object(fixture.Namespace, rook.App(template.Daemon)+"-"+id).DeepCopy()
	pod.Spec.NodeName, pod.Status.Phase = node, corev1.PodRunning
	s.Pods = append(s.Pods, *pod)
	return &s.Pods[len(s.Pods)-1]
}
