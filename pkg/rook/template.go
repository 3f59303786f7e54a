package rook

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

// Aspect is a part of a pod template. A change to any of them restarts the pod.
type Aspect string

// The aspects that the resources which Roost writes affect.
const (
	AspectPlacement  Aspect = "placement"
	AspectResources  Aspect = "resources"
	AspectPriority   Aspect = "priority"
	AspectImage      Aspect = "image"
	AspectNetwork    Aspect = "network"
	AspectArguments  Aspect = "arguments"
	AspectVolumeSize Aspect = "volumeSize"
	AspectLogging    Aspect = "logging"
	AspectProbes     Aspect = "probes"
	AspectKeys       Aspect = "keys"
	AspectEncryption Aspect = "encryption"
)

// applyClusterSettings gives a daemon its containers, and the settings that all daemons take from the CephCluster.
func applyClusterSettings(
	pod *Pod, cluster *cephv1.CephCluster, priorityClass string, containers ...corev1.ResourceRequirements,
) {
	spec := &cluster.Spec
	pod.PriorityClass, pod.Resources = priorityClass, containers
	pod.hostNetwork = spec.Network.IsHost()
	pod.ports = declaredPorts(pod.Daemon, spec)
	pod.settings = map[Aspect]string{
		AspectImage: spec.CephVersion.Image, AspectNetwork: networkOf(pod.Daemon, spec.Network),
	}
	// Rook restarts a daemon to give it a new key.
	keys := spec.Security.CephX.Daemon
	if keys.KeyRotationPolicy == cephv1.KeyGenerationCephxKeyRotationPolicy && keys.KeyGeneration > 1 {
		pod.settings[AspectKeys] = fmt.Sprint(keys.KeyGeneration)
	}
	if logs := spec.LogCollector; logs.Enabled && !catalog.Of(pod.Daemon).NoLog {
		pod.Resources = append(pod.Resources, cephv1.GetLogCollectorResources(spec.Resources))
		pod.settings[AspectLogging] = fmt.Sprint(cmp.Or(logs.Periodicity, "daily"),
			cmp.Or(logs.MaxLogSize, &resource.Quantity{}).Value())
	}
	key := cephv1.KeyType(strings.TrimPrefix(App(pod.Daemon), App("")))
	if key == cephv1.KeyMon || key == cephv1.KeyMgr || key == cephv1.KeyOSD {
		probes, _ := json.Marshal([]*cephv1.ProbeSpec{
			spec.HealthCheck.LivenessProbe[key], spec.HealthCheck.StartupProbe[key],
		}) // they have been decoded from JSON
		pod.settings[AspectProbes] = string(probes)
	}
}

// networkOf returns the network settings that Rook passes to a kind of pod.
func networkOf(kind daemon.Kind, network cephv1.NetworkSpec) string {
	var settings []any
	if c := network.Connections; c != nil {
		settings = append(settings, c.RequireMsgr2, ptr.Deref(c.Encryption, cephv1.EncryptionSpec{}),
			ptr.Deref(c.Compression, cephv1.CompressionSpec{}))
	}
	switch {
	case kind == daemon.Exporter:
		settings = append(settings, network.DualStack || network.IPFamily == cephv1.IPv6)
	case kind == daemon.NFS || kind == daemon.CrashCollector:
	case network.DualStack:
		settings = append(settings, "both")
	default:
		settings = append(settings, network.IPFamily)
	}
	// Only an OSD joins the cluster network.
	if network.IsMultus() && !kind.PerNode() {
		settings = append(settings, network.Selectors[cephv1.CephNetworkPublic])
		if kind == daemon.OSD {
			settings = append(settings, network.Selectors[cephv1.CephNetworkCluster])
		}
	}
	return fmt.Sprintln(settings...)
}

// Differences returns what Rook would change in a running pod's template. The order of a list counts.
func Differences(before, after Pod) []Aspect {
	var aspects []Aspect
	note := func(aspect Aspect, same bool) {
		if !same {
			aspects = append(aspects, aspect)
		}
	}
	note(AspectPlacement, equal(&before.Spec, &after.Spec))
	note(AspectResources, equal(before.Resources, after.Resources))
	note(AspectPriority, before.PriorityClass == after.PriorityClass)
	for _, aspect := range []Aspect{
		AspectImage, AspectNetwork, AspectArguments, AspectLogging, AspectProbes, AspectKeys,
	} {
		note(aspect, before.settings[aspect] == after.settings[aspect] &&
			(aspect != AspectNetwork || before.hostNetwork == after.hostNetwork))
	}
	was, _ := resource.ParseQuantity(before.settings[AspectVolumeSize]) // zero without a volume
	now, _ := resource.ParseQuantity(after.settings[AspectVolumeSize])
	// An OSD is told the size of its PVC, which never shrinks. A mon is labelled with that of the template.
	note(AspectVolumeSize, now.Cmp(was) == 0 || after.Daemon == daemon.OSD && now.Cmp(was) < 0)
	return aspects
}

// equal tries the quicker comparison first.
func equal[T any](a, b T) bool { return reflect.DeepEqual(a, b) || equality.Semantic.DeepEqual(a, b) }

// Surges reports whether Rook starts a daemon's new pod before it stops the old one.
func Surges(kind daemon.Kind) bool { return catalog.Of(kind).Surges }

// Replaces reports whether Rook makes a new mon, with a new volume, in place of restarting one.
// On the host's network it cannot stop the old one first.
func Replaces(before, after Pod) (replaced, surges bool) {
	replaced = after.Daemon.IsMon() &&
		(before.hostNetwork != after.hostNetwork || len(before.Claims) != len(after.Claims))
	return replaced, replaced && before.hostNetwork && after.hostNetwork
}
