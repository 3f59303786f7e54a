package rook

import (
	"slices"
	"strconv"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/roost-operator/roost/pkg/daemon"
)

// Aspect is a part of a pod template. A change to any of them restarts the pod.
type Aspect string

// The aspects that the resources which Roost writes bear on.
const (
	AspectPlacement  Aspect = "placement"
	AspectResources  Aspect = "resources"
	AspectPriority   Aspect = "priority"
	AspectImage      Aspect = "image"
	AspectNetwork    Aspect = "network"
	AspectArguments  Aspect = "arguments"
	AspectVolumeSize Aspect = "volumeSize"
)

// These have no log of their own on the host, and so no container to rotate it.
var withoutLogCollector = []daemon.Kind{daemon.NFS, daemon.CrashCollector, daemon.CrashPruner}

// equip gives a daemon its containers, and what all daemons take from the CephCluster.
func equip(pod *Pod, cluster *cephv1.CephCluster, priorityClass string, containers ...corev1.ResourceRequirements) {
	spec := &cluster.Spec
	pod.PriorityClass, pod.Resources = priorityClass, containers
	if spec.LogCollector.Enabled && !slices.Contains(withoutLogCollector, pod.Daemon) {
		pod.Resources = append(pod.Resources, cephv1.GetLogCollectorResources(spec.Resources))
	}
	pod.settings = map[Aspect]string{AspectImage: spec.CephVersion.Image, AspectNetwork: strconv.FormatBool(spec.Network.IsHost())}
}

// Differences returns what Rook would change in a running pod's template. The order of a list counts.
func Differences(before, after Pod) []Aspect {
	var aspects []Aspect
	note := func(aspect Aspect, same bool) {
		if !same {
			aspects = append(aspects, aspect)
		}
	}
	note(AspectPlacement, equality.Semantic.DeepEqual(before.Spec, after.Spec))
	note(AspectResources, equality.Semantic.DeepEqual(before.Resources, after.Resources))
	note(AspectPriority, before.PriorityClass == after.PriorityClass)
	for _, aspect := range []Aspect{AspectImage, AspectNetwork, AspectArguments} {
		note(aspect, before.settings[aspect] == after.settings[aspect])
	}
	was, _ := resource.ParseQuantity(before.settings[AspectVolumeSize]) // zero without a volume
	now, _ := resource.ParseQuantity(after.settings[AspectVolumeSize])
	// An OSD is told the size of its claim, which never shrinks. A mon is labelled with that of the template.
	note(AspectVolumeSize, now.Cmp(was) == 0 || after.Daemon == daemon.OSD && now.Cmp(was) < 0)
	return aspects
}

// Surges reports whether Rook starts a daemon's new pod before it stops the old one.
func Surges(kind daemon.Kind) bool { return kind == daemon.NFS || kind == daemon.RBDMirror }

// Replaces reports whether Rook makes a new mon, with a new volume, in place of restarting one.
// On the host's network it cannot stop the old one first.
func Replaces(before, after Pod) (replaced, surges bool) {
	was, now := before.settings[AspectNetwork], after.settings[AspectNetwork]
	replaced = after.Daemon.IsMon() && (was != now || len(before.Claims) != len(after.Claims))
	return replaced, replaced && was == now && now == strconv.FormatBool(true)
}
