package status

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// Daemons are the kinds whose Deployments must be up for a cluster to be ready.
var Daemons = []daemon.Kind{daemon.Mon, daemon.Mgr, daemon.OSD, daemon.MDS, daemon.NFS}

func (a *assessment) assessDaemons(children rook.Children, deployments []appsv1.Deployment) {
	pods := rook.Predict(children, rook.Runtime{})
	rookAtWork := a.progressing.holds()
	for _, kind := range Daemons {
		wanted, own := 0, labels.Set{}
		for _, pod := range pods {
			if rook.App(pod.Daemon) == rook.App(kind) && pod.Labels[rook.LabelMonCanary] == "" {
				wanted += pod.Count
				own = labels.Set{rook.LabelApp: rook.App(kind), rook.LabelPartOf: pod.Labels[rook.LabelPartOf]}
			}
		}
		up, starting, down := 0, false, []string(nil)
		for _, d := range deployments {
			switch {
			case wanted == 0 || !own.AsSelector().Matches(labels.Set(d.Labels)) || d.Labels[rook.LabelMonCanary] != "":
			case d.Status.AvailableReplicas > 0:
				up++
			default:
				down, starting = append(down, d.Name), starting || rollingOut(d)
			}
		}
		// Where Rook has made none of a kind, its own status and Ceph's health say so already.
		if up >= wanted || up+len(down) == 0 {
			continue
		}
		short := verdict{"DaemonsDown", fmt.Sprintf("%d of %d %s daemons are up.", up, wanted, kind)}
		if slices.Sort(down); len(down) > 0 {
			short.message += " See the pods of " + text.List(down) + "."
		}
		if starting || rookAtWork {
			a.progressing = cmp.Or(a.progressing, verdict{"DaemonsStarting", short.message})
			continue
		}
		a.failed = cmp.Or(a.failed, short)
		if up == 0 && kind != daemon.Mgr || kind == daemon.Mon && up <= wanted/2 {
			a.unavailable = cmp.Or(a.unavailable, short)
		}
	}
}

// rollingOut tells a daemon that is on its way up from one that was up, or has run out of time.
func rollingOut(d appsv1.Deployment) bool {
	return d.Status.ObservedGeneration < d.Generation || !slices.ContainsFunc(d.Status.Conditions, func(c appsv1.DeploymentCondition) bool {
		return c.Type == appsv1.DeploymentProgressing && (c.Reason == "NewReplicaSetAvailable" || c.Reason == "ProgressDeadlineExceeded")
	})
}
