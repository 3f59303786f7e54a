package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestATolerationUnderAllLeavesNoPodPending(t *testing.T) {
	s := newSuite(t, "a zone=z1 infra=yes:NoSchedule", "b zone=z2 infra=yes:NoSchedule",
		"c zone=z3 infra=yes:NoSchedule")
	pods := s.apply(`{nfs: {enable: true}, placement: {all: {tolerations: [{key: infra, operator: Exists}]}}}`)
	require.Len(t, pods, 21)
	for _, pod := range pods {
		require.NotEmpty(t, pod.Spec.NodeName, pod.Name)
		require.Equal(t, 1, timesTolerated(pod, "infra"), pod.Name)
	}
}

func TestOSDsArePreparedOnNodesThatOnlyTheyTolerate(t *testing.T) {
	const taint = " disk=yes:NoSchedule"
	s := newSuite(t, "a zone=z1"+taint, "b zone=z2"+taint, "c zone=z3"+taint, "d zone=z1", "e zone=z2", "f zone=z3")
	pods := s.apply(`{placement: {osd: {tolerations: [{key: disk, operator: Exists}]}}, storageDeviceSets: [{count: ` +
		`2, portable: false}]}`)
	require.Equal(t, []string{"a", "b", "c", "d", "e", "f"}, nodesOf(pods, daemon.OSDPrepare))
	require.Equal(t, []string{"a", "b", "c", "d", "e", "f"}, nodesOf(pods, daemon.OSD))
	require.Equal(t, []string{"d", "e", "f"}, nodesOf(pods, daemon.Mon))
}

func TestOSDsDoNotBunchUpAsCapacityIsAdded(t *testing.T) {
	s := newSuite(t, "a1 zone=z1", "a2 zone=z1", "b1 zone=z2", "b2 zone=z2", "c1 zone=z3", "c2 zone=z3")
	require.Len(t, ofKind(s.apply(`{storageDeviceSets: [{count: 1, portable: false}]}`), daemon.OSD), 3)
	pods := s.apply(`{storageDeviceSets: [{count: 2, portable: false}]}`)
	require.Equal(t, []string{"a1", "a2", "b1", "b2", "c1", "c2"}, nodesOf(pods, daemon.OSD))
}

func TestNewDisksWaitWhileAZoneIsMissing(t *testing.T) {
	s := newSuite(t, "a zone=z1", "a2 zone=z1", "b zone=z2", "c zone=z3")
	s.apply(`{}`)
	require.NoError(t, stage.Client.Delete(t.Context(), s.node("c")))
	s.submit(`{storageDeviceSets: [{count: 2}]}`)

	s.eventually("the new prepare jobs to be refused", func() bool {
		return len(slices.DeleteFunc(ofKind(s.pods(), daemon.OSDPrepare), func(pod corev1.Pod) bool {
			return !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
				return c.Reason == corev1.PodReasonUnschedulable
			})
		})) == 3
	})
	var storage ocsv1.StorageCluster
	require.NoError(t, stage.Client.Get(t.Context(), client.ObjectKey{Namespace: s.namespace, Name: fixture.Name},
		&storage))
	require.Contains(t, fmt.Sprint(storage.Status.Findings), "No storage node is left in z3")

	require.NoError(t, stage.AddNodes(t.Context(), fixture.Nodes("c zone=z3")))
	pods := s.settled()
	require.Len(t, ofKind(pods, daemon.OSD), 6)
	zones := s.spread(pods, daemon.OSD, corev1.LabelTopologyZone)
	require.LessOrEqual(t, max(zones["z1"], zones["z2"]), 2)
}
