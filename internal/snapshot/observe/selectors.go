package observe

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// Daemons selects the Deployments of Ceph's daemons.
func Daemons() labels.Selector {
	return apps(catalog.Kinds(func(e *catalog.Daemon) bool { return e.Need > 0 }))
}

// DaemonsAndToolboxes selects those and the toolboxes.
func DaemonsAndToolboxes() labels.Selector {
	return apps(catalog.Kinds(func(e *catalog.Daemon) bool { return e.Need > 0 || e.Kind == daemon.Toolbox }))
}

// CephPods selects the pods of Ceph's daemons, of its prepare jobs and of Rook's operator.
func CephPods() labels.Selector {
	return apps(append(slices.Clone(rook.LongLived), daemon.OSDPrepare), rook.OperatorApp)
}

// OtherPods selects the pods that have an app label which is not that of one of Ceph's daemons. The CSI drivers' pods
// are among them.
func OtherPods() labels.Selector {
	ceph, _ := CephPods().Requirements()
	labelled, err := labels.NewRequirement(rook.LabelApp, selection.Exists, nil)
	utilruntime.Must(err)
	others, err := labels.NewRequirement(rook.LabelApp, selection.NotIn, ceph[0].ValuesUnsorted())
	utilruntime.Must(err)
	return labels.NewSelector().Add(*labelled, *others)
}

func apps(kinds []daemon.Kind, others ...string) labels.Selector {
	names := sets.New(others...)
	for _, kind := range kinds {
		names.Insert(rook.App(kind))
	}
	cephs, err := labels.NewRequirement(rook.LabelApp, selection.In, sets.List(names))
	utilruntime.Must(err)
	return labels.NewSelector().Add(*cephs)
}
