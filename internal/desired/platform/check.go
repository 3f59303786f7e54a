package platform

import (
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// Check reports what Kubernetes or OpenShift will do to a cluster's Ceph, or fail to do for it.
func Check(observed snapshot.Snapshot, state desired.State) finding.List {
	ceph := state.Resources.Cluster()
	if ceph == nil || state.PlainRook {
		return nil
	}
	found := slices.Concat(checkHosted(observed.Platform, ceph), checkPodSecurity(observed, state),
		checkRefusedPods(state))
	name := state.Cluster.Namespace
	namespace, known := observed.Namespaces[name]
	if !known || !observed.APIs[children.APIConstraints] {
		return found
	}
	label := func(key string) string {
		return text.Command([]string{"kubectl", "label", "--overwrite", "namespace", name, key + "=true"})
	}
	if !privileged(name, namespace) && namespace.Privileged != snapshot.OptedOut {
		f := finding.New(finding.Warning, finding.ConstraintsWithheld, "metadata.namespace",
			"OpenShift starts Ceph's pods only under SecurityContextConstraints that amount to root on the nodes. "+
				"Roost grants those only in a namespace that a cluster administrator has labelled. "+
				"Label the namespace, or use the value %q instead of %q to grant them yourself.", snapshot.OptedOut,
			snapshot.OptedIn)
		if live := state.Live.Cluster(); live != nil && hasStarted(live) {
			f.Severity = finding.Info
		}
		f.Fix = label(ocsv1.LabelPrivileged)
		found = append(found, f)
	}
	if ceph.Spec.Monitoring.Enabled && namespace.Monitored == "" {
		f := finding.New(finding.Info, finding.NotMonitored, string(catalog.PartMonitoring),
			"OpenShift's cluster monitoring does not scrape the namespace %s, so Ceph's alerts fire only if another "+
				"Prometheus does. The label removes the namespace from user workload monitoring. "+
				"If you rely on another Prometheus, set the label to \"false\".", name)
		f.Fix = label(snapshot.LabelClusterMonitoring) + "\n" + text.Command([]string{
			"kubectl", "-n", name, "create", "rolebinding", "roost-prometheus", "--clusterrole", "roost-prometheus",
			"--serviceaccount", "openshift-monitoring:prometheus-k8s",
		})
		found = append(found, f)
	}
	return found
}

func hasStarted(ceph *cephv1.CephCluster) bool {
	_, observed := children.ProgressOf(ceph)
	return observed > 0
}

// Hosted clusters on these platforms have machines of their own, which are upgraded in place.
var ownMachines = []configv1.PlatformType{configv1.NonePlatformType, configv1.BareMetalPlatformType}

// checkHosted warns of data that is tied to a node, where the node pools' default is to replace every node at an
// upgrade.
func checkHosted(platform ocsv1.PlatformStatus, ceph *cephv1.CephCluster) (found finding.List) {
	if platform.ControlPlaneTopology != string(configv1.ExternalTopologyMode) ||
		slices.Contains(ownMachines, configv1.PlatformType(platform.Type)) || ceph.Spec.External.Enable {
		return nil
	}
	const lead = "This cluster's control plane is hosted, and unless its node pools are upgraded in place, each " +
		"upgrade replaces every node. "
	if ceph.Spec.Mon.VolumeClaimTemplate == nil {
		found.Add(finding.Warning, finding.NodesAreReplaced, "spec.monDataDirHostPath",
			lead+"The mons keep their data on the nodes, so the Ceph cluster is lost when the last of those nodes is "+
				"replaced. Set spec.monPVCTemplate.")
	}
	if slices.ContainsFunc(rook.OSDGroups(ceph), func(group rook.OSDGroup) bool { return !group.Source.Portable }) {
		found.Add(finding.Warning, finding.NodesAreReplaced, spec.FieldOSDGroups,
			lead+"An OSD that is not portable cannot start on a replacement node. Use device sets with portable: true.")
	}
	return found
}
