package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// The operator does not see the pods of the CSI drivers, so they are not simulated. They ask for no CPU or memory unless their administrator says so.

// CSIPods returns the templates of the drivers' pods.
func (s *Site) CSIPods() []rook.Pod {
	return slices.DeleteFunc(slices.Clone(s.Predictor.Pods()), func(pod rook.Pod) bool { return !pod.Daemon.IsCSI() })
}

// Restartable is Instances, and one that stands for the provisioners or the plugins of each driver that runs.
func (s *Site) Restartable() []rook.Instance {
	all, drivers := slices.Clip(s.Instances), s.snapshot.CSI(s.Namespace(), s.Live)
	for _, template := range s.CSIPods() {
		if name := string(template.Daemon) + "-" + string(render.TypeOfDriver(template.Owner())); !drivers.Complete || drivers.Served(template.Owner()) {
			pod := template.Object(s.Namespace(), name)
			pod.Labels = labels.Merge(pod.Labels, labels.Set{rook.LabelPartOf: template.Owner()})
			all = append(all, rook.Instance{Name: name, Daemon: template.Daemon, Pod: pod})
		}
	}
	return all
}

// withoutProvisioners leaves them out of the other pods, among which the CLI finds them. Each would bar its own node to its kind.
func (s *Site) withoutProvisioners() []corev1.Pod {
	apps := sets.New[string]()
	for _, template := range s.CSIPods() {
		apps.Insert(rook.ProvisionerApp(template.Owner()))
	}
	return slices.DeleteFunc(slices.Clone(s.others), func(pod corev1.Pod) bool { return apps.Has(pod.Labels[rook.LabelApp]) })
}

// checkProvisioners counts the nodes that the provisioners may use, of which each needs its own. All the drivers have the same rules.
func (s *Site) checkProvisioners() finding.List {
	pods := s.CSIPods()
	if len(pods) == 0 {
		return nil
	}
	template := pods[0]
	usable := len(s.Eligible(template))
	if usable >= min(template.Count, len(s.Nodes)) {
		return nil
	}
	severity, reason, consequence := finding.Warning, finding.Unschedulable, "None stands by if that one is lost."
	if usable == 0 {
		consequence = "No volume can be made or attached."
		before, runs := rook.NewPredictor(s.Live).Find(template.Daemon, "", template.Owner(), "")
		if !runs {
			severity = finding.Error
		} else if len(s.Eligible(before)) > 0 {
			severity, reason = finding.Error, finding.WouldStrand
		}
	}
	return finding.List{finding.New(severity, reason, s.keyOf(template), "%s needs %s and may use %d. %s \"roost explain %[1]s --node NODE\" says what keeps it off a node.",
		template.Daemon, text.Count(template.Count, "node"), usable, consequence).For(template.Daemon)}
}
