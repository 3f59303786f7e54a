package status

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/report/health"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

// withOSDsDown returns the input of a cluster whose node c is cordoned or not. A cordon has evicted osd-2, unless
// "crashing" is among those down. Ceph raises these warnings.
func withOSDsDown(t *testing.T, cordoned bool, down []string, warnings ...string) Input {
	t.Helper()
	s := scene.New(`{}`, "a zone=z1", "b zone=z2", "c zone=z3").Running("a", "b", "c")
	s.Node("c").Spec.Unschedulable = cordoned
	if cordoned && !slices.Contains(down, "crashing") {
		pod := s.Pod("osd-2")
		pod.Spec.NodeName, pod.Spec.NodeSelector = "", map[string]string{corev1.LabelHostname: "c"}
	}
	for _, pod := range s.Pods {
		d := appsv1.Deployment{ObjectMeta: pod.ObjectMeta, Status: appsv1.DeploymentStatus{AvailableReplicas: 1}}
		if slices.Contains(down, pod.Name[len(rook.App("")):]) {
			d.Status = appsv1.DeploymentStatus{Conditions: []appsv1.DeploymentCondition{{
				Type: appsv1.DeploymentProgressing, Status: corev1.ConditionFalse, Reason: "ProgressDeadlineExceeded",
			}}}
		}
		s.Daemons = append(s.Daemons, d)
	}
	for _, object := range s.Rook {
		object.SetGeneration(1)
		require.NoError(t, json.Unmarshal([]byte(`{"status": {"phase": "Ready", "observedGeneration": 1}}`),
			rook.Typed(object)))
	}
	ceph := &cephv1.CephStatus{Health: health.Warn, Details: map[string]cephv1.CephHealthMessage{}}
	for _, code := range warnings {
		ceph.Details[code] = cephv1.CephHealthMessage{Severity: health.Warn}
	}
	rook.Resources(s.Rook).Cluster().Status.CephStatus = ceph
	state := s.Desired()
	return Input{Desired: state, Model: fit.NewClusterModel(s.Snapshot, state), Now: time.Unix(1e9, 0)}
}

func TestOnlyWhatACordonExplainsIsMaintenance(t *testing.T) {
	onCordoned := []string{"osd-2"}
	for want, inputs := range map[ocsv1.Phase][]Input{
		ocsv1.PhaseMaintenance: {
			withOSDsDown(t, true, onCordoned, "OSD_DOWN", "OSD_ZONE_DOWN", "PG_DEGRADED"),
			withOSDsDown(t, true, onCordoned, "OSD_DOWN", "DEGRADED_STRETCH_MODE", "RECOVERING_STRETCH_MODE"),
		},
		ocsv1.PhaseError: {
			withOSDsDown(t, false, onCordoned, "OSD_DOWN"),
			withOSDsDown(t, true, []string{"osd-2", "crashing"}, "OSD_DOWN"),
			withOSDsDown(t, true, []string{"osd-0", "osd-2"}, "OSD_DOWN"),
			withOSDsDown(t, true, onCordoned, "OSD_DOWN", "PG_AVAILABILITY"),
			withOSDsDown(t, true, onCordoned, "OSD_DOWN", "OSD_NEARFULL"),
		},
	} {
		for _, in := range inputs {
			status := Derive(in)
			require.Equal(t, want, status.Phase, brief(status))
			require.Equal(t, want == ocsv1.PhaseMaintenance,
				meta.IsStatusConditionTrue(status.Conditions, ocsv1.ConditionMaintenance))
			require.True(t, meta.IsStatusConditionFalse(status.Conditions, ocsv1.ConditionReady))
		}
	}
}

func TestMaintenanceLastsTwoHours(t *testing.T) {
	in := withOSDsDown(t, true, []string{"osd-2"}, "OSD_DOWN")
	for _, want := range []string{reasonCordoned, reasonCordoned, reasonTooLong, reasonTooLong} {
		in.Previous = Derive(in)
		require.Equal(t, want, meta.FindStatusCondition(in.Previous.Conditions, ocsv1.ConditionMaintenance).Reason)
		in.Now = in.Now.Add(61 * time.Minute)
	}
}
