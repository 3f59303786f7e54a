package platform

import (
	"slices"
	"strings"

	securityv1 "github.com/openshift/api/security/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
)

// privileged needs a cluster administrator's word, since OLM lets whoever administers a project create a StorageCluster in it,
// and the constraints amount to root on the nodes. Only such a person can label a namespace, or have one named openshift-*.
func privileged(name string, namespace pipeline.Namespace) bool {
	return namespace.Privileged == pipeline.Given || namespace.Privileged != pipeline.Refused && strings.HasPrefix(name, "openshift-")
}

// constraints belong to the namespace. Rook's cleanup jobs and the CSI drivers outlive a StorageCluster, and a later namespace of that name must not inherit them.
func constraints(namespace string, uid types.UID) []runtime.Object {
	ceph := cephv1.NewSecurityContextConstraints("roost-ceph-"+namespace, namespace)
	// A privileged container has these anyway, and pods of an earlier spec may still need them.
	ceph.AllowHostNetwork, ceph.AllowHostPorts = true, true

	var all []runtime.Object
	for _, c := range []*securityv1.SecurityContextConstraints{ceph, forDrivers(ceph, namespace)} {
		c.Labels = map[string]string{render.LabelManagedBy: render.ManagedBy, render.LabelNamespace: namespace}
		if uid != "" {
			c.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "Namespace", Name: namespace, UID: uid}}
		}
		// As OpenShift would store them. The priority is required, and zero is the same as none.
		slices.Sort(c.Volumes)
		c.AllowPrivilegeEscalation, c.Priority = new(true), new(int32(0))
		all = append(all, c)
	}
	return all
}

// forDrivers adds what a node plugin needs to mount for other pods: the host's processes, and any label and group.
func forDrivers(ceph *securityv1.SecurityContextConstraints, namespace string) *securityv1.SecurityContextConstraints {
	c := ceph.DeepCopy()
	c.Name, c.Users, c.RequiredDropCapabilities = "roost-csi-"+namespace, nil, []corev1.Capability{}
	c.AllowHostPID, c.AllowedCapabilities = true, []corev1.Capability{"SYS_ADMIN"}
	c.SELinuxContext.Type, c.FSGroup.Type = securityv1.SELinuxStrategyRunAsAny, securityv1.FSGroupStrategyRunAsAny
	for _, driver := range render.DriverTypes {
		// As Rook's manifests name them, ceph-csi-operator's own, and its chart of drivers.
		for _, prefix := range []string{"ceph-csi-" + string(driver), "ceph-csi-operator-" + string(driver), strings.ReplaceAll(driver.Name(namespace), ".", "-")} {
			account := "system:serviceaccount:" + namespace + ":" + prefix
			c.Users = append(c.Users, account+"-ctrlplugin-sa", account+"-nodeplugin-sa")
		}
	}
	return c
}
