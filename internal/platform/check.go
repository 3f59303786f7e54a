package platform

import (
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/monitoring"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// Check reports what Kubernetes or OpenShift will do to an outcome's Ceph, or fail to do for it.
func Check(snapshot pipeline.Snapshot, out pipeline.Outcome) finding.List {
	ceph := out.Children.Cluster()
	if ceph == nil || out.PlainRook {
		return nil
	}
	found := slices.Concat(checkHosted(snapshot.Platform, ceph), checkPodSecurity(snapshot, out), checkRefusedPods(out))
	name := out.Cluster.Namespace
	namespace, known := snapshot.Namespaces[name]
	if !known || !snapshot.APIs[pipeline.APIConstraints] {
		return found
	}
	label := func(key string) string {
		return text.Command([]string{"kubectl", "label", "--overwrite", "namespace", name, key + "=true"})
	}
	if !privileged(name, namespace) && namespace.Privileged != pipeline.Refused {
		f := finding.New(finding.Warning, finding.ConstraintsWithheld, "metadata.namespace",
			"OpenShift lets Ceph's pods start only under SecurityContextConstraints that amount to root on the nodes, and Roost grants those "+
				"only where a cluster administrator says so. Label the namespace; with %q in place of %q, you grant them yourself.", pipeline.Refused, pipeline.Given)
		if live := out.Live.Cluster(); live != nil && hasStarted(live) {
			f.Severity = finding.Info
		}
		f.Fix = label(ocsv1.LabelPrivileged)
		found = append(found, f)
	}
	if ceph.Spec.Monitoring.Enabled && namespace.Monitored == "" {
		f := finding.New(finding.Info, finding.NotMonitored, string(catalog.PartMonitoring),
			"OpenShift's cluster monitoring does not look in %s, so Ceph's alerts fire only if another Prometheus does. "+
				"The label takes the namespace out of monitoring for user projects. If you rely on another, set it to \"false\".", name)
		f.Fix = label(monitoring.LabelClusterMonitoring) + "\n" + text.Command([]string{
			"kubectl", "-n", name, "create", "rolebinding", "roost-prometheus", "--clusterrole", "roost-prometheus", "--serviceaccount", "openshift-monitoring:prometheus-k8s",
		})
		found = append(found, f)
	}
	return found
}

func hasStarted(ceph *cephv1.CephCluster) bool {
	_, observed := rook.Progress(ceph)
	return observed > 0
}

// Hosted clusters on these platforms have machines of their own, which are upgraded in place.
var ownMachines = []configv1.PlatformType{configv1.NonePlatformType, configv1.BareMetalPlatformType}

// checkHosted warns of data that is tied to a node, where the node pools' default is to replace every node at an upgrade.
func checkHosted(platform ocsv1.PlatformStatus, ceph *cephv1.CephCluster) (found finding.List) {
	if platform.ControlPlaneTopology != string(configv1.ExternalTopologyMode) || slices.Contains(ownMachines, configv1.PlatformType(platform.Type)) || ceph.Spec.External.Enable {
		return nil
	}
	const lead = "This cluster's control plane is hosted, and unless its node pools are upgraded in place, each upgrade replaces every node. "
	if ceph.Spec.Mon.VolumeClaimTemplate == nil {
		found.Add(finding.Warning, finding.NodesAreReplaced, "spec.monDataDirHostPath", lead+"The mons keep their data on the nodes, and Ceph is lost with the last of them. Give them a monPVCTemplate.")
	}
	if slices.ContainsFunc(ceph.Spec.Storage.StorageClassDeviceSets, func(set cephv1.StorageClassDeviceSet) bool { return !set.Portable }) {
		found.Add(finding.Warning, finding.NodesAreReplaced, "spec.storageDeviceSets", lead+"An OSD that is not portable cannot start on the new one. Use device sets with portable: true.")
	}
	return found
}
