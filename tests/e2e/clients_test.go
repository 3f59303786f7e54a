package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/pkg/rook"
)

// awaitPlugins waits until the RBD driver's node plugin runs on just these nodes.
func (s suite) awaitPlugins(want ...string) {
	s.Helper()
	s.eventually(fmt.Sprint("the plugin on ", want), func() bool {
		nodes, err := stage.Kubectl(s.Context(), "get", "pods", "-n", s.namespace, "-o",
			"jsonpath={.items[*].spec.nodeName}",
			"-l", rook.LabelApp+"="+rook.RBD.Name(s.namespace)+"-nodeplugin")
		return err == nil && slices.Equal(want, slices.Sorted(strings.FieldsSeq(nodes)))
	})
}

func TestThePluginRunsWhereverItIsToleratedAndStatusNamesTheRest(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3", "g -storage zone=z1 gpu=yes:NoSchedule")
	findings := func() string {
		storage, err := stage.AwaitReady(t.Context(), s.namespace)
		require.NoError(t, err)
		return fmt.Sprint(storage.Status.Findings)
	}
	s.submit(`{}`)
	require.Contains(t, findings(), "Pods on g cannot mount Ceph's volumes")
	s.awaitPlugins("a", "b", "c")

	s.submit(`{placement: {csi-plugin: {tolerations: [{key: gpu, operator: Exists}]}}}`)
	require.NotContains(t, findings(), "Pods on g cannot mount")
	s.awaitPlugins("a", "b", "c", "g")
}

func TestEveryDeploymentOfTwoFinishesItsRolloutOnTwoNodes(t *testing.T) {
	const spec = `{mirroring: {enabled: true}, managedResources: {cephObjectStores: {gatewayInstances: 2},
	  cephRBDMirror: {daemonCount: 2}},
	  placement: {rgw: {antiAffinity: {mode: Required}, %[1]s}, csi-provisioner: {%[1]s}, rbd-mirror: {%[1]s}}}`
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	for i, key := range []string{"first", "second", "third"} {
		// The second rollout leaves node c, so that the third starts with every usable node taken.
		if i == 1 {
			s.settled()
			_, err := stage.Kubectl(t.Context(), "cordon", "c")
			require.NoError(t, err)
		}
		s.submit(fmt.Sprintf(spec, `tolerations: [{key: `+key+`, operator: Exists}]`))
		s.eventually("two provisioners, the gateways and the mirrors to roll out", func() bool {
			var list appsv1.DeploymentList
			require.NoError(t, stage.Client.List(t.Context(), &list, client.InNamespace(s.namespace)))
			return len(slices.DeleteFunc(list.Items, func(d appsv1.Deployment) bool {
				done := d.Status.ObservedGeneration == d.Generation && d.Status.Replicas == 2 &&
					d.Status.UpdatedReplicas == 2 && d.Status.AvailableReplicas == 2
				return !done || !strings.Contains(fmt.Sprint(d.Spec.Template.Spec.Tolerations), key)
			})) == 4
		})
	}
}
