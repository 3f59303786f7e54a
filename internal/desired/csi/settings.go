package csi

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/jsonfield"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// checkSnapshots reports a Driver that runs no snapshotter for its VolumeSnapshotClass.
func (d Drivers) checkSnapshots(name string, rendered rook.Resources) finding.List {
	driver := d.live(name)
	if driver == nil && d.Manages(name) {
		driver = &csiv1.Driver{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: d.namespace}}
	}
	classes := rook.Of[*snapshotv1.VolumeSnapshotClass](rendered)
	i := slices.IndexFunc(classes, func(class *snapshotv1.VolumeSnapshotClass) bool { return class.Driver == name })
	if i < 0 || driver == nil || d.withDefaults(driver).Spec.SnapshotPolicy != csiv1.NoneSnapshotPolicy {
		return nil
	}
	f := finding.New(finding.Warning, finding.SnapshotsDisabled, "",
		"The Driver %s has snapshotPolicy: none, so snapshots of the VolumeSnapshotClass %s never become ready.", name,
		classes[i].Name)
	if children.FromHelm(driver) {
		f.Message += fmt.Sprintf(" Set %s=volumeSnapshot in the Helm chart %s.", chartValue(name, "snapshotPolicy"),
			driversChart)
	} else {
		f.Fix = patchCommand(driver, csiv1.DriverSpec{SnapshotPolicy: csiv1.VolumeSnapshotSnapshotPolicy})
	}
	return finding.List{f}
}

// checkNetwork reports someone else's Driver whose provisioners are not on the network that Roost's would be on.
func (d Drivers) checkNetwork(rendered, live *csiv1.Driver) finding.List {
	want, have := rendered.Spec.ControllerPlugin, live.Spec.ControllerPlugin
	networks := want.Annotations[rook.AnnotationNetworks]
	onHost := ptr.Deref(have.HostNetwork, false)
	joined := networks != "" && strings.Contains(have.Annotations[rook.AnnotationNetworks], path.Base(networks))
	// Rook requires that the hosts reach a Multus network too, for the node plugins.
	if onHost || joined || networks == "" && !ptr.Deref(want.HostNetwork, false) {
		return nil
	}
	f := finding.New(finding.Warning, finding.DriverNotOnNetwork, "spec.network",
		"The provisioners of the Driver %s are not on Ceph's public network. "+
			"Unless the pod network has a route to it, PVCs stay Pending.", live.Name)
	if children.FromHelm(live) {
		f.Message += fmt.Sprintf(" Set %s=true in the Helm chart %s.",
			chartValue(live.Name, "controllerPlugin.hostNetwork"), driversChart)
	} else {
		provisioner := &csiv1.ControllerPluginSpec{HostNetwork: want.HostNetwork}
		provisioner.Annotations = want.Annotations
		f.Fix = patchCommand(live, csiv1.DriverSpec{ControllerPlugin: provisioner})
	}
	return finding.List{f.For(daemon.CSIProvisioner)}
}

// patchCommand is the command that merges what is set in a spec into a Driver.
func patchCommand(driver *csiv1.Driver, spec csiv1.DriverSpec) string {
	fields := children.ToUnstructured(&csiv1.Driver{Spec: spec}).Object
	patch, _ := json.Marshal(jsonfield.WithoutZeros(fields)) // it is JSON already
	return text.Command([]string{
		"kubectl", "-n", driver.Namespace, "patch", "drivers.csi.ceph.io", driver.Name, "--type", "merge", "--patch",
		string(patch),
	})
}
