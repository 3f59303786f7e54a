// Package csi decides which CSI drivers serve a Ceph, whose they are, and which nodes can mount its volumes. It has no client.
package csi

import (
	"cmp"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// AnnotationOwner is what ceph-csi-operator puts on the CSIDriver of each Driver that it runs.
const AnnotationOwner = "csi.ceph.io/ownerref"

// Input is what is known of CSI in a Kubernetes cluster.
type Input struct {
	// Namespace is Ceph's. RookNamespaces are those in which an operator of Rook's runs.
	Namespace      string
	RookNamespaces []string
	// Existing has the Drivers, OperatorConfigs and CSIDrivers of all namespaces, and Classes those that Roost has made for this Ceph.
	Existing rook.Children
	Classes  []*storagev1.StorageClass
	// Complete says that Existing leaves out nothing. NoAPI says that there is no CRD for Drivers.
	Complete, NoAPI bool
	// OperatorFromHelm says that a Helm chart has installed ceph-csi-operator.
	OperatorFromHelm bool
	// Owned reports whether an object is Roost's.
	Owned func(metav1.Object) bool
}

// Drivers are those of one Ceph.
type Drivers struct {
	Input
	// home is Rook's namespace. Only a driver there has the addresses of the mons.
	home  string
	Names map[render.DriverType]string
}

// Find takes a driver that is there already, whatever its prefix, and never leaves one that has served.
func Find(in Input) Drivers {
	d := Drivers{Input: in, home: in.Namespace, Names: map[render.DriverType]string{}}
	if len(in.RookNamespaces) == 1 {
		d.home = in.RookNamespaces[0]
	}
	for _, class := range in.Classes {
		t, live := render.TypeOfDriver(class.Provisioner), d.live(class.Provisioner)
		switch {
		case t == "" || !d.Served(class.Provisioner) && len(in.RookNamespaces) > 0:
		case live != nil:
			d.home, d.Names[t] = live.Namespace, live.Name
		case class.Provisioner == t.Name(in.Namespace):
			d.home, d.Names[t] = in.Namespace, class.Provisioner
		default:
			d.home, d.Names[t] = strings.TrimSuffix(class.Provisioner, t.Name("")), class.Provisioner
		}
	}
	for _, t := range render.DriverTypes {
		var there []string
		for _, driver := range rook.Of[*csiv1.Driver](in.Existing) {
			if driver.Namespace == d.home && render.TypeOfDriver(driver.Name) == t {
				there = append(there, driver.Name)
			}
		}
		if usual := t.Name(d.home); len(there) == 0 || slices.Contains(there, usual) {
			there = []string{usual}
		}
		d.Names[t] = cmp.Or(d.Names[t], slices.Min(there))
	}
	return d
}

func named[T rook.Object](existing rook.Children, name string) (found T) {
	all := rook.Of[T](existing)
	if i := slices.IndexFunc(all, func(o T) bool { return o.GetName() == name }); i >= 0 {
		return all[i]
	}
	return found
}

func (d Drivers) live(name string) *csiv1.Driver {
	var found *csiv1.Driver
	for _, driver := range rook.Of[*csiv1.Driver](d.Existing) {
		if driver.Name == name && (found == nil || driver.Namespace == d.home) {
			found = driver
		}
	}
	return found
}

// Served reports whether Kubernetes has been told of a driver, by whatever runs it.
func (in Input) Served(name string) bool {
	return named[*storagev1.CSIDriver](in.Existing, name) != nil
}

// foreign says whose a driver is, and is empty if Roost may write it.
func (d Drivers) foreign(name string) string {
	live, registered := d.live(name), named[*storagev1.CSIDriver](d.Existing, name)
	switch {
	case d.home != d.Namespace:
		return "it belongs in Rook's namespace, " + d.home
	case live != nil && FromHelm(live):
		return "a Helm release has its Driver"
	case live != nil && (live.Namespace != d.Namespace || !d.Owned(live)):
		return "someone else has made its Driver"
	case live == nil && registered != nil && registered.Annotations[AnnotationOwner] == "":
		return "something other than ceph-csi-operator runs it"
	case live == nil && d.underHelm():
		return "under Rook's Helm charts, only the chart " + driversChart + " makes a Driver's ServiceAccounts"
	default:
		return ""
	}
}

// Manages reports whether Roost writes a Driver.
func (d Drivers) Manages(name string) bool { return !d.NoAPI && d.foreign(name) == "" }

// Check reports on the Drivers among some rendered children, and returns what the StorageClasses among them need.
func (d Drivers) Check(s *ocsv1.StorageClusterSpec, rendered rook.Children, nodes []corev1.Node) (Mounting, finding.List) {
	var found finding.List
	var idle []string
	mounting, plugins := Mounting{Namespace: d.home}, map[string]rook.Pod{}
	for _, driver := range rook.Of[*csiv1.Driver](rendered) {
		live, whose := d.live(driver.Name), d.foreign(driver.Name)
		// A Driver that Roost is about to make has had no time to run.
		unserved := d.Complete && !d.Served(driver.Name) && (live != nil || !d.Manages(driver.Name))
		switch {
		case whose == "":
			plugins[driver.Name] = Plugin(driver)
		case live != nil:
			plugins[driver.Name] = Plugin(d.withDefaults(live))
			found = slices.Concat(found, d.notManaged(s, driver.Name, whose), d.checkNetwork(driver, d.withDefaults(live)))
		default:
			found = append(found, d.notManaged(s, driver.Name, whose)...)
		}
		state := Driver{Name: driver.Name, Registered: d.Served(driver.Name), ByOperator: live != nil || d.byOperator(driver.Name)}
		if missing := d.missingFromChart(driver.Name); missing != nil {
			found, state.Missing = append(found, *missing), missing
		} else if unserved {
			idle = append(idle, driver.Name)
		}
		if live != nil && whose == "" && d.underHelm() {
			state.Advice = d.replaceWithChart(driver.Name)
		}
		if provisions(rendered, driver.Name) {
			mounting.Drivers = append(mounting.Drivers, state)
		}
		found = append(found, d.checkSnapshots(driver.Name, rendered)...)
	}
	missing := d.missing(idle)
	for i, driver := range mounting.Drivers {
		if slices.Contains(idle, driver.Name) {
			mounting.Drivers[i].Missing = &missing[0]
		}
	}
	mounting.Kernels = kernelsOf(plugins, nodes)
	return mounting, slices.Concat(found, missing, d.checkMounts(s, plugins, nodes), checkKernelLabels(nodes))
}

// byOperator reports whether ceph-csi-operator has registered a driver.
func (d Drivers) byOperator(name string) bool {
	registered := named[*storagev1.CSIDriver](d.Existing, name)
	return registered != nil && registered.Annotations[AnnotationOwner] != ""
}

func provisions(rendered rook.Children, driver string) bool {
	return slices.ContainsFunc(rook.Of[*storagev1.StorageClass](rendered), func(class *storagev1.StorageClass) bool { return class.Provisioner == driver })
}

func (d Drivers) notManaged(s *ocsv1.StorageClusterSpec, name, whose string) finding.List {
	f := finding.New(finding.Info, finding.DriverNotManaged, "spec.placement", "Roost leaves the CSI driver %s alone, because %s. spec.placement does not reach its pods.", name, whose)
	for _, key := range []ocsv1.PlacementKey{ocsv1.KeyCSIProvisioner, ocsv1.KeyCSIPlugin} {
		if _, written := s.Placement[key]; written {
			f.Severity, f.Field = finding.Warning, "spec.placement."+string(key)
		}
	}
	if live := d.live(name); live != nil && live.Namespace == d.Namespace && len(live.OwnerReferences) == 0 && !FromHelm(live) {
		f.Message += " This hands it to Roost:"
		f.Fix = text.Command([]string{"kubectl", "-n", live.Namespace, "label", "--overwrite", "drivers.csi.ceph.io", name, render.LabelManagedBy + "=" + render.ManagedBy})
	}
	return finding.List{f}
}

func (d Drivers) missing(idle []string) finding.List {
	var found finding.List
	const lead = "Nothing runs %s, so no volume can be made or mounted. "
	switch {
	case len(idle) == 0:
	case d.NoAPI:
		found.Add(finding.Warning, finding.CSIOperatorMissing, "", lead+
			"Install ceph-csi-operator and its CRDs in the namespace %s; Rook ships it as deploy/examples/csi-operator.yaml. Roost carries on as soon as it is there.", text.List(idle), d.home)
	case d.live(idle[0]) == nil:
		found.Add(finding.Warning, finding.CSIOperatorMissing, "", lead+
			"Create a Driver of that name in the namespace %s, as in Rook's deploy/examples/operator.yaml.", text.List(idle), d.home)
	default:
		found.Add(finding.Warning, finding.CSIOperatorMissing, "", lead+
			"If this lasts, install ceph-csi-operator in the namespace %s, from Rook's deploy/examples/csi-operator.yaml, or see its log.", text.List(idle), d.home)
	}
	return found
}

// withDefaults fills in what Roost reads of a Driver from the OperatorConfig, as ceph-csi-operator does.
func (d Drivers) withDefaults(driver *csiv1.Driver) *csiv1.Driver {
	driver = driver.DeepCopy()
	own := &driver.Spec
	own.NodePlugin = cmp.Or(own.NodePlugin, &csiv1.NodePluginSpec{})
	for _, config := range rook.Of[*csiv1.OperatorConfig](d.Existing) {
		defaults := config.Spec.DriverSpecDefaults.DeepCopy()
		if config.Namespace != driver.Namespace || defaults == nil {
			continue
		}
		own.SnapshotPolicy = cmp.Or(own.SnapshotPolicy, defaults.SnapshotPolicy)
		if plugin := defaults.NodePlugin; plugin != nil {
			if own.NodePlugin.Affinity = cmp.Or(own.NodePlugin.Affinity, plugin.Affinity); own.NodePlugin.Tolerations == nil {
				own.NodePlugin.Tolerations = plugin.Tolerations
			}
		}
		// The default of hostNetwork reaches only a Driver that says nothing of its provisioners.
		own.ControllerPlugin = cmp.Or(own.ControllerPlugin, defaults.ControllerPlugin)
		if provisioner := defaults.ControllerPlugin; provisioner != nil && own.ControllerPlugin.Annotations == nil {
			own.ControllerPlugin.Annotations = provisioner.Annotations
		}
	}
	own.ControllerPlugin = cmp.Or(own.ControllerPlugin, &csiv1.ControllerPluginSpec{})
	return driver
}
