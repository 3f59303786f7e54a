package platform

import (
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

const privilegedStandard = "privileged"

// checkPodSecurity reports the namespaces in which Pod Security refuses the pods of Ceph or of the CSI drivers.
// It is a warning, because the API server's configuration can exempt a namespace whatever its label says.
func checkPodSecurity(observed snapshot.Snapshot, state desired.State) (found finding.List) {
	pods := map[string]string{}
	if len(state.Mounting.Drivers) > 0 {
		pods[state.Mounting.Namespace] = "the CSI node plugins"
	}
	if !state.Resources.External() {
		pods[state.Cluster.Namespace] = "Ceph's pods"
	}
	for name, which := range pods {
		namespace, known := observed.Namespaces[name]
		why := "enforces the Pod Security Standard " + strconv.Quote(namespace.PodSecurity)
		switch {
		case !known || namespace.PodSecurity == privilegedStandard:
			continue
		case namespace.PodSecurity == "" && isTalos(observed.Nodes):
			why = `has no Pod Security label, and Talos then enforces the standard "baseline"`
		case namespace.PodSecurity == "":
			continue
		}
		f := finding.New(finding.Warning, finding.PodSecurityRefuses, "metadata.namespace",
			"The namespace %s %s. That refuses %s, which use host paths and privileged containers. "+
				"Set the label %s=%s:", name, why, which, snapshot.LabelPodSecurity, privilegedStandard)
		f.Fix = text.Command([]string{
			"kubectl", "label", "--overwrite", "namespace", name, snapshot.LabelPodSecurity + "=" + privilegedStandard,
		})
		found = append(found, f)
	}
	return found
}

func isTalos(nodes nodeindex.List) bool {
	return nodeindex.Any(nodes, nodeindex.NewQuery("Talos"), func(node *corev1.Node) bool {
		return strings.HasSuffix(node.Status.NodeInfo.KernelVersion, "-talos")
	})
}

// checkRefusedPods passes on why the API server refuses the pods of a Deployment, as for a quota, a policy or a missing
// ServiceAccount.
func checkRefusedPods(state desired.State) (found finding.List) {
	deployments := rook.Of[*appsv1.Deployment](state.Live)
	for i := range state.Daemons {
		deployments = append(deployments, &state.Daemons[i])
	}
	refused := map[string][]string{}
	for _, d := range deployments {
		if why := snapshot.PodRejection(d); why != "" {
			refused[why] = append(refused[why], d.Name)
		}
	}
	for why, names := range refused {
		slices.Sort(names)
		found.Add(finding.Warning, finding.PodsRefused, "metadata.namespace",
			"The API server refuses the pods of %s: %s.", text.List(names), why)
	}
	return found
}
