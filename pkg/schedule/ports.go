package schedule

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// HostPorts returns the ports of a pod's containers that take a port of its node.
func HostPorts(spec *corev1.PodSpec) (ports []corev1.ContainerPort) {
	for _, container := range spec.Containers {
		for _, port := range container.Ports {
			// The API server does this for a pod, and not for a template.
			if spec.HostNetwork {
				port.HostPort = port.ContainerPort
			}
			if port.HostPort != 0 {
				ports = append(ports, corev1.ContainerPort{
					ContainerPort: port.HostPort, HostPort: port.HostPort, Protocol: port.Protocol,
				})
			}
		}
	}
	return ports
}

// A host port is simulated as a resource of which each node has one. Ceph's daemons take a port on every address, so
// another pod's hostIP makes no difference.
const portPrefix = "host port "

func portResource(port corev1.ContainerPort) corev1.ResourceName {
	return corev1.ResourceName(fmt.Sprint(portPrefix, port.HostPort, "/", cmp.Or(port.Protocol, corev1.ProtocolTCP)))
}

func portOf(name corev1.ResourceName) (port string, isPort bool) {
	return strings.CutPrefix(string(name), portPrefix)
}
