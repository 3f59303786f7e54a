package platform

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

var threeZones = []string{"a zone=z1", "b zone=z2", "c zone=z3"}

func summary(found finding.List) (lines []string) {
	for _, f := range found {
		lines = append(lines, fmt.Sprint(f.Severity, " ", f.Reason))
	}
	return lines
}

func resourcesFor(s *scene.Scene) Resources {
	state := s.Desired()
	return For(s.Snapshot, state, state.Resources.Cluster())
}

func TestARunningCephKeepsItsPlatformResourcesUntilItIsDeleted(t *testing.T) {
	s := scene.New(`{}`, threeZones...).Running("a", "b", "c")
	s.APIs = map[children.API]bool{children.APIConstraints: true, children.APIPrometheusRule: true}
	counts := func() []int {
		f := For(s.Snapshot, s.Desired(), nil)
		return []int{len(f.Apply), len(f.Remove)}
	}
	s.Edit(`{misspelt: true}`)
	require.Equal(t, []int{2, 0}, counts())
	s.Clusters[0].SetDeletionTimestamp(new(metav1.Now()))
	require.Equal(t, []int{2, 0}, counts(), "the deletion may wait for days")
	rook.Resources(s.Rook).Cluster().DeletionTimestamp = new(metav1.Now())
	require.Equal(t, []int{2, 1}, counts())
}

func TestConstraintsNeedAnAdministratorsOptIn(t *testing.T) {
	for _, c := range []struct {
		namespace, label string
		applied, removed int
		found            []string
	}{
		{"openshift-storage", "", 2, 0, nil},
		{"openshift-storage", "false", 0, 2, nil},
		{"project", "true", 2, 0, nil},
		{"project", "false", 0, 2, nil},
		{"project", "", 0, 0, []string{"warning ConstraintsWithheld"}},
		{"project", "True", 0, 0, []string{"warning ConstraintsWithheld"}},
	} {
		s := scene.New(`{}`, threeZones...)
		s.Clusters[0].SetNamespace(c.namespace)
		s.APIs = map[children.API]bool{children.APIConstraints: true}
		s.Namespaces = map[string]snapshot.Namespace{
			c.namespace: {Privileged: snapshot.OptIn(c.label), Monitored: "true"},
		}
		f := resourcesFor(s)
		f.Remove = Revoked(s.Snapshot, c.namespace).Remove
		assert.Equal(t, []int{c.applied, c.removed}, []int{len(f.Apply), len(f.Remove)}, c)
		assert.Equal(t, c.found, summary(Check(s.Snapshot, s.Desired())), c)
	}
}

func TestNoPlatformResourceIsCreatedWhereTheAPIsAreMissingOrUnknown(t *testing.T) {
	s := scene.New(`{}`, threeZones...)
	require.Zero(t, resourcesFor(s))
	s.APIs = map[children.API]bool{children.APIConstraints: false, children.APIPrometheusRule: false}
	require.Zero(t, resourcesFor(s))
}

func TestThePlatformAndItsTopologyCount(t *testing.T) {
	const onHosts = `{monDataDirHostPath: /var/lib/rook, storageDeviceSets: [{portable: false}]}`
	for _, c := range []struct {
		kind, topology, spec string
		nodes                int
		want                 []string
	}{
		{"AWS", "HighlyAvailable", `{}`, 3, []string{"info ObjectStoreSkipped"}},
		{"None", "HighlyAvailable", onHosts, 3, nil},
		{"", "", onHosts, 1, []string{"warning SmallCluster"}},
		{"None", "SingleReplica", onHosts, 1, []string{"info SmallCluster"}},
		{"BareMetal", "DualReplica", onHosts, 2, []string{"info SmallCluster"}},
		// The second node has yet to join.
		{"BareMetal", "DualReplica", onHosts, 1, []string{"error NotEnoughDomains"}},
		{"KubeVirt", "External", onHosts, 3, []string{"warning NodesAreReplaced", "warning NodesAreReplaced"}},
		{"KubeVirt", "External", `{}`, 3, nil},
		{"BareMetal", "External", onHosts, 3, nil},
	} {
		s := scene.New(c.spec, threeZones[:c.nodes]...)
		s.Platform = ocsv1.PlatformStatus{Type: c.kind, ControlPlaneTopology: c.topology}
		state := s.Desired()
		assert.Equal(t, c.want, summary(append(state.Findings, Check(s.Snapshot, state)...)), c)
	}
}
