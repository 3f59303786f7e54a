package main

import (
	"crypto/sha256"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/tests/fixture"
)

// everyFeature is a spec with each daemon that Roost can run, and this many OSDs in each of three zones.
func everyFeature(osdsInZone int) string {
	return fmt.Sprintf(
		`{storageDeviceSets: [{count: %d}], nfs: {enable: true}, mirroring: {enabled: true}, enableCephTools: true,
  encryption: {clusterWide: true}, logCollector: {enabled: true},
  managedResources: {cephObjectStores: {reconcileStrategy: manage}},
  placement: {all: {tolerations: [{key: dedicated, operator: Equal, value: storage, effect: NoSchedule}]}}}`,
		osdsInZone,
	)
}

func nodeName(i int) string { return fmt.Sprintf("ip-10-%d-%d-%d.compute.internal", i%3, i/250, i%250) }

func digest(of ...any) string { return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, of...))) }

// newNode returns a storage node as a cloud's kubelet reports it: about 10 KB, most of it in 30 images.
func newNode(i int) *corev1.Node {
	name := nodeName(i)
	zone := "eu-west-1" + string(rune('a'+i%3))
	node := &fixture.Nodes(name + " zone=" + zone + " node.ocs.openshift.io/storage=true:NoSchedule")[0]
	maps.Copy(node.Labels, map[string]string{
		corev1.LabelArchStable:              "amd64",
		corev1.LabelOSStable:                "linux",
		"beta.kubernetes.io/arch":           "amd64",
		"beta.kubernetes.io/os":             "linux",
		corev1.LabelInstanceType:            "m6i.16xlarge",
		corev1.LabelInstanceTypeStable:      "m6i.16xlarge",
		corev1.LabelTopologyRegion:          "eu-west-1",
		corev1.LabelFailureDomainBetaRegion: "eu-west-1",
		corev1.LabelFailureDomainBetaZone:   zone,
		"topology.ebs.csi.aws.com/zone":     zone,
		"node-role.kubernetes.io/worker":    "",
		"node.openshift.io/os_id":           "rhcos",
	})
	instance := "i-" + digest(i)[:17]
	node.Annotations = map[string]string{
		"csi.volume.kubernetes.io/nodeid":                        `{"ebs.csi.aws.com":"` + instance + `"}`,
		"machine.openshift.io/machine":                           "openshift-machine-api/" + name,
		"volumes.kubernetes.io/controller-managed-attach-detach": "true",
	}
	node.Spec.ProviderID = "aws:///" + zone + "/" + instance
	// Machines of one type differ a little in their memory.
	room := corev1.ResourceList{
		corev1.ResourceCPU:              resource.MustParse("63500m"),
		corev1.ResourceMemory:           resource.MustParse(fmt.Sprint(258_000_000+4*i, "Ki")),
		corev1.ResourcePods:             resource.MustParse("250"),
		corev1.ResourceEphemeralStorage: resource.MustParse("114345831029"),
		"hugepages-1Gi":                 resource.MustParse("0"),
		"hugepages-2Mi":                 resource.MustParse("0"),
	}
	node.Status = corev1.NodeStatus{
		Capacity: room, Allocatable: room,
		Addresses: []corev1.NodeAddress{
			{Type: corev1.NodeInternalIP, Address: fmt.Sprintf("10.%d.%d.%d", i%3, i/250, i%250)},
			{Type: corev1.NodeHostName, Address: name},
		},
		NodeInfo: corev1.NodeSystemInfo{
			MachineID:               digest("machine", i)[:32],
			SystemUUID:              digest("system", i)[:36],
			BootID:                  digest("boot", i)[:36],
			KernelVersion:           "5.14.0",
			OSImage:                 "Linux",
			ContainerRuntimeVersion: "cri-o://1.34.0",
			KubeletVersion:          "v1.34.3",
			OperatingSystem:         "linux",
			Architecture:            "amd64",
		},
	}
	for _, kind := range []corev1.NodeConditionType{
		corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure,
	} {
		node.Status.Conditions = append(node.Status.Conditions, corev1.NodeCondition{
			Type: kind, Status: corev1.ConditionFalse, Reason: "KubeletHasNo" + string(kind),
		})
	}
	node.Status.Conditions = append(node.Status.Conditions, corev1.NodeCondition{
		Type: corev1.NodeReady, Status: corev1.ConditionTrue, LastHeartbeatTime: metav1.Now(),
	})
	for image := range 30 {
		repository := fmt.Sprintf("registry.example.com/platform/release-components/component-%02d", image)
		node.Status.Images = append(node.Status.Images, corev1.ContainerImage{
			Names: []string{
				repository + "@sha256:" + digest(image), repository + ":v4.23.0-202608010000." + digest(image)[:24],
			},
			SizeBytes: 400 << 20,
		})
	}
	return node
}

// otherPod is one of an application that has nothing to do with Ceph.
func otherPod(i int) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: metav1.NamespaceDefault,
			Name:      fmt.Sprint("shop-", i),
			Labels:    map[string]string{"app": fmt.Sprint("shop-", i%100)},
		},
		Spec: corev1.PodSpec{NodeName: nodeName(i % 3), Containers: []corev1.Container{{
			Name:  "shop",
			Image: "registry.example.com/shop@sha256:" + digest(i%100),
			Env:   []corev1.EnvVar{{Name: "SHARD", Value: digest(i)}},
		}}},
	}
}
