package gate_test

import (
	"slices"
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

const (
	mgrToleration = `placement: {mgr: {tolerations: [{key: extra, operator: Exists}]}}`
	pinned        = `monDataDirHostPath: /var/lib/rook, storageDeviceSets: [{portable: false}]`
)

// friday is a Friday.
var friday = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// world is a running cluster, and an operator that is a function call.
type world struct {
	*testing.T
	*scene.Scene
	options     pipeline.Options
	annotations map[string]string
	turn        gate.Turn
}

func running(t *testing.T, spec string) *world {
	t.Helper()
	s := scene.New(spec, "a zone=z1", "b zone=z2", "c zone=z3", "d zone=z1 gen=new", "e zone=z2 gen=new", "f zone=z3 gen=new").Running("a", "b", "c")
	w := &world{T: t, Scene: s, annotations: map[string]string{}, turn: gate.Turn{Now: friday}}
	for _, pod := range s.Pods {
		if pod.Labels[rook.LabelDeviceSet] != "" {
			pod.Labels[rook.LabelLocationPrefix+"host"] = pod.Spec.NodeName
			pod.Labels[rook.LabelLocationPrefix+"zone"] = s.Node(pod.Spec.NodeName).Labels[corev1.LabelTopologyZone]
			w.Daemons = append(w.Daemons, appsv1.Deployment{ObjectMeta: pod.ObjectMeta})
		}
	}
	require.Empty(t, w.pass().Holds)
	return w
}

func (w *world) decide() gate.Decision {
	w.Clusters[0].SetAnnotations(w.annotations)
	return gate.Decide(w.Snapshot, pipeline.Run(w.Snapshot, w.Clusters[0], w.options)).At(w.turn)
}

// pass writes what is granted.
func (w *world) pass() gate.Decision {
	d := w.decide()
	w.LabelRacks(d.Granted)
	for _, child := range d.Granted.Children {
		w.Write(child)
	}
	w.Drop(d.Remove...)
	if d.EndsTurn {
		delete(w.ceph().Annotations, gate.AnnotationRolling)
	}
	return d
}

func (w *world) edit(spec string) gate.Decision {
	w.Edit(spec)
	return w.pass()
}

// held returns the only hold, which must outlast another pass unchanged.
func (w *world) held(d gate.Decision) gate.Hold {
	w.Helper()
	require.Len(w, d.Holds, 1, "%v", d.FindingsBeside(nil))
	before, again := w.specs(), w.pass()
	require.Equal(w, before, w.specs())
	require.Len(w, again.Holds, 1)
	require.Equal(w, d.Holds[0].Status(), again.Holds[0].Status())
	return d.Holds[0]
}

func (w *world) approve(h gate.Hold) gate.Decision {
	w.annotations[ocsv1.AnnotationApprove] = h.Plan
	return w.pass()
}

func (w *world) ceph() *cephv1.CephCluster { return rook.Children(w.Rook).Cluster() }

func (w *world) specs() map[string]string { return specsOf(w.Outcome().Live) }

func specsOf(children rook.Children) map[string]string {
	all := map[string]string{}
	for _, child := range children {
		all[rook.Describe(child)] = pipeline.SpecHash(child)
	}
	return all
}

// requireRuns holds the live children against what the pipeline alone makes of a spec.
func (w *world) requireRuns(spec string, options pipeline.Options) {
	w.Helper()
	out := pipeline.Run(w.Snapshot, scene.New(spec).Clusters[0], options)
	require.NotNil(w, out.Children, "%v", out.Findings)
	require.Subset(w, w.specs(), specsOf(out.Children))
}

func message(t *testing.T, d gate.Decision, reason finding.Reason) string {
	t.Helper()
	found := d.FindingsBeside(nil)
	i := slices.IndexFunc(found, func(f finding.Finding) bool { return f.Reason == reason })
	require.GreaterOrEqual(t, i, 0, "no %s among %v", reason, found)
	return found[i].Message
}
