//go:build olm

package olm

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/report/upgrade"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

const account = "system:serviceaccount:" + home + ":roost-operator"

// Each step builds on the last.
func TestOLMInstallsAndUpgradesRoost(t *testing.T) {
	s := start(t)
	for _, step := range []struct {
		name string
		run  func(suite)
	}{
		{"a Subscription waits for Rook, and then installs", suite.subscribe},
		{"the pod is restricted, and reconciles", suite.reconcile},
		{"the webhook answers with OLM's certificate", suite.webhookAnswers},
		{"the metrics need a permission", suite.metricsNeedAPermission},
		{"an upgrade waits for a rollout, and restarts no daemon", suite.upgrade},
		{"watching all namespaces brings no permission to their Secrets", suite.watchAll},
		{"a deletion holds upgrades up", suite.deletion},
		{"the chart and install.yaml take over, and restart no daemon", suite.leaveOLM},
	} {
		if !t.Run(step.name, func(t *testing.T) { step.run(s.in(t)) }) {
			return
		}
	}
}

// subscription is the shipped sample, in a namespace that enforces the restricted standard, which Ceph's own could not.
func (s suite) subscription() string {
	written, err := os.ReadFile(cluster.Path("config", "olm", "subscription.yaml"))
	require.NoError(s, err)
	return strings.NewReplacer("image: CATALOG_IMAGE",
		"image: "+images+"roost-operator-catalog:"+first, "namespace: openshift-storage", "namespace: "+home,
		"sourceNamespace: openshift-storage", "sourceNamespace: "+home, "[openshift-storage]",
		"[openshift-storage, broken]").Replace(string(written))
}

func (s suite) subscribe() {
	s.run(built("opm"), "validate", cluster.Path("bundle", "catalog"))
	for _, namespace := range []string{home, fixture.Namespace, "broken", "unwatched"} {
		s.kubectl("create", "namespace", namespace)
	}
	s.kubectl("label", "namespace", home, "pod-security.kubernetes.io/enforce=restricted")
	s.apply(s.subscription())
	s.await("subscription/roost-operator", "{.status.conditions}",
		"requires an operator providing an API with group: ceph.rook.io")

	owned := ""
	for _, kind := range observe.RookKinds {
		mapping, err := s.stage.Client.RESTMapper().RESTMapping(kind.GroupVersionKind().GroupKind())
		require.NoError(s, err)
		owned += fmt.Sprintf("{name: %s, kind: %s, version: v1}, ", mapping.Resource.GroupResource(),
			rook.Kind(kind.Object))
	}
	s.apply(`{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: ` +
		`stand-in-for-rook.v1.0.0, namespace: ` + home + `},
	  spec: {displayName: A stand-in for Rook, version: 1.0.0, install: {strategy: deployment,
	  spec: {deployments: []}}, customresourcedefinitions: {owned: [` +
		owned + `]},
	    installModes: [{type: MultiNamespace, supported: true}, {type: AllNamespaces, supported: true}]}}`)
	s.approve(first)
	s.await("csv/roost-operator."+first, "{.status.phase}", "Succeeded")
}

func (s suite) approve(version string) {
	s.Helper()
	s.await("subscription/roost-operator", "{.status.state} {.status.currentCSV}",
		"UpgradePending roost-operator."+version)
	plan := s.kubectl("get", "subscription", "roost-operator", "-n", home, "-o",
		"jsonpath={.status.installPlanRef.name}")
	s.Log(s.kubectl("get", "installplans", "-n", home))
	s.kubectl("patch", "installplan", plan, "-n", home, "--type", "merge", "--patch", `{"spec": {"approved": true}}`)
}

func (s suite) submit(namespace, spec string) {
	s.Helper()
	storage := fixture.Cluster(spec)
	storage.SetNamespace(namespace)
	require.NoError(s, s.stage.Client.Apply(s.Context(), client.ApplyConfigurationFromUnstructured(storage),
		client.FieldOwner("test")))
}

func tolerating(keys ...string) string {
	return `{placement: {all: {tolerations: [{key: ` +
		strings.Join(append(keys, "kwok"), `, operator: Exists}, {key: `) + `, operator: Exists}]}}}`
}

func (s suite) awaitReady() {
	s.Helper()
	_, err := s.stage.AwaitReady(s.Context(), fixture.Namespace)
	require.NoError(s, err)
}

func (s suite) may(action ...string) bool {
	s.Helper()
	allowed, err := s.stage.May(s.Context(), account, action...)
	require.NoError(s, err)
	return allowed
}

func (s suite) reconcile() {
	pod := s.operatorPod(first)
	require.Equal(s, []string{"node1", "roost-operator"}, []string{pod.Spec.NodeName, pod.Spec.ServiceAccountName})
	require.True(s, strings.HasPrefix(pod.Status.ContainerStatuses[0].ContainerID, "containerd://"))

	s.rook.start()
	s.submit("unwatched", `{}`)
	s.submit("broken", `{labelSelector: {matchLabels: {pool: none}}}`)
	s.submit(fixture.Namespace, tolerating())
	s.awaitReady()
	s.kubectl("wait", "storagecluster", fixture.Name, "-n", "broken", "--for", "condition=Stalled")
	require.Empty(s, s.kubectl("get", "storagecluster", fixture.Name, "-n", "unwatched", "-o",
		"jsonpath={.status.phase}"))
	require.False(s, s.may("create", "deployments", "-n", "unwatched"))
	require.False(s, s.may("get", "secrets", "-n", fixture.Namespace))
	require.True(s, s.may("get", "secrets", "-n", home))
	s.await("servicemonitor/roost-operator-metrics", "{.spec.endpoints[0].honorLabels}", "true")
	s.await("prometheusrule/roost-operator-metrics", "{.spec}", "RoostOperatorDown")
}

func (s suite) webhookAnswers() {
	// It fails open, so only a refusal shows that the API server has trusted it.
	s.eventually(func() error {
		output, _ := s.stage.Kubectl(s.Context(), "patch", "storagecluster", fixture.Name, "-n", fixture.Namespace,
			"--dry-run=server", "--type=merge",
			`--patch={"spec": {"placement": {"mon": {"toleration": []}}}}`)
		if !strings.Contains(output, "denied the request: error UnknownField at spec.placement.mon.toleration") {
			return errors.New(output)
		}
		return nil
	})
}

// scrape goes through the Service, as an account that has the shipped role.
func (s suite) scrape(token string) (int, string, error) {
	address := net.JoinHostPort("roost-operator-metrics."+home+".svc", "8443")
	return cluster.Scrape(s.Context(), address, token, &tls.Config{InsecureSkipVerify: true})
}

func (s suite) awaitSeries(texts ...string) {
	s.Helper()
	token, err := s.stage.Token(s.Context(), "olm", "default")
	require.NoError(s, err)
	s.eventually(func() error {
		_, page, err := s.scrape(token)
		for _, text := range texts {
			if !strings.Contains(page, text) {
				err = errors.Join(err, errors.New("no "+text))
			}
		}
		return err
	})
}

func (s suite) metricsNeedAPermission() {
	s.kubectl("create", "clusterrolebinding", "scraper", "--clusterrole", "roost-metrics-reader", "--serviceaccount",
		"olm:default")
	s.awaitSeries(`roost_operator_info{version="`+first+`"} 1`,
		`roost_daemons_up{daemon="mon",namespace="openshift-storage",storagecluster="storage"} 3`)
	status, _, err := s.scrape("")
	require.NoError(s, err)
	require.Equal(s, http.StatusUnauthorized, status)
}

func (s suite) awaitUpgradeable(version string, reason upgrade.Reason) {
	s.Helper()
	want := map[bool]string{true: "True", false: "False"}[reason == upgrade.Idle] + " " + string(reason)
	s.await("operatorcondition/roost-operator."+version,
		"{.status.conditions[0].status} {.status.conditions[0].reason}", want)
}

// ceph is all that would change if a daemon were restarted, or Rook had to start over.
func (s suite) ceph() map[string]string {
	s.Helper()
	state := map[string]string{}
	pods, err := s.stage.Pods(s.Context(), fixture.Namespace)
	require.NoError(s, err)
	for _, pod := range pods {
		state[pod.Name] = string(pod.UID)
	}
	resources, err := s.stage.ManagedResources(s.Context(), fixture.Namespace)
	require.NoError(s, err)
	for _, object := range resources {
		state[rook.Describe(object)] = fmt.Sprint(object.GetUID(), object.GetGeneration())
	}
	require.Greater(s, len(pods), 8)
	return state
}

// awaitReconcile waits until the operator of this release has reconciled the cluster, and the stand-in has acted on
// whatever it wrote.
func (s suite) awaitReconcile(version string) {
	s.Helper()
	s.operatorPod(version)
	s.awaitSeries(`roost_operator_info{version="` + version + `"} 1`)
	s.kubectl("patch", "storagecluster", fixture.Name, "-n", fixture.Namespace, "--subresource=status", "--type=merge",
		`--patch={"status": {"conditions": null}}`)
	s.awaitReady()
}

func (s suite) upgrade() {
	// The cluster in "broken" has an error all along.
	s.awaitUpgradeable(first, upgrade.Idle)
	s.rook.stop()
	s.submit(fixture.Namespace, tolerating("another"))
	s.awaitUpgradeable(first, upgrade.Rolling)

	old := s.operatorPod(first)
	s.kubectl("patch", "catalogsource", "roost", "-n", home, "--type=merge",
		`--patch={"spec": {"image": "`+images+"roost-operator-catalog:"+next+`"}}`)
	s.approve(next)
	s.await("csv/roost-operator."+next,
		"{.status.phase} {.status.reason} {.status.message}", "Pending OperatorConditionNotUpgradeable")
	s.Log(s.kubectl("get", "csv", "roost-operator."+next, "-n", home, "-o", "jsonpath={.status.message}"))
	require.Equal(s, old.UID, s.operatorPod(first).UID)

	// So that the rollout's own restarts are over before the upgrade begins.
	override := func(overrides string) {
		s.kubectl("patch", "operatorcondition", "roost-operator."+first, "-n", home, "--type=merge",
			`--patch={"spec": {"overrides": `+overrides+`}}`)
	}
	override(`[{"type": "Upgradeable", "status": "False", "reason": "Testing", "message": "The test is looking."}]`)
	s.rook.start()
	s.awaitReady()
	s.awaitUpgradeable(first, upgrade.Idle)
	before := s.ceph()
	override(`null`)

	s.await("csv/roost-operator."+next, "{.status.phase}", "Succeeded")
	s.awaitReconcile(next)
	require.Equal(s, before, s.ceph())
	s.awaitUpgradeable(next, upgrade.Idle)
	s.webhookAnswers()
}

func (s suite) watchAll() {
	s.kubectl("patch", "operatorgroup", "roost", "-n", home, "--type=merge",
		`--patch={"spec": {"targetNamespaces": null}}`)
	s.kubectl("wait", "storagecluster", fixture.Name, "-n", "unwatched", "--for", "condition=Reconciling", "--timeout",
		patience.String())
	require.True(s, s.may("create", "deployments", "-n", "unwatched"))
	require.True(s, s.may("create", "servicemonitors", "-n", "unwatched"))
	for _, action := range [][]string{
		{"get", "secrets"}, {"create", "secrets"}, {"list", "rolebindings"}, {"get", "services"},
		{"update", "leases"}, {"patch", "namespace/unwatched"},
	} {
		require.False(s, s.may(append(action, "-n", "unwatched")...), action)
	}
}

func (s suite) deletion() {
	s.apply(
		`{apiVersion: v1, kind: PersistentVolume, metadata: {name: in-use}, spec: {capacity: {storage: 1Gi},
		  accessModes: [ReadWriteOnce],
	  csi: {driver: openshift-storage.rbd.csi.ceph.com, volumeHandle: a,
	  volumeAttributes: {clusterID: openshift-storage}}}}`,
	)
	s.kubectl("delete", "storagecluster", fixture.Name, "-n", fixture.Namespace, "--wait=false")
	s.awaitUpgradeable(next, upgrade.Deleting)
	s.kubectl("annotate", "storagecluster", fixture.Name, "-n", fixture.Namespace, "roost-operator.io/keep-ceph=true")
	s.kubectl("wait", "storagecluster", fixture.Name, "-n", fixture.Namespace, "--for", "delete")
	s.awaitUpgradeable(next, upgrade.Idle)
	s.submit(fixture.Namespace, tolerating("another"))
	s.awaitReady()
}

func (s suite) leaveOLM() {
	before := s.ceph()
	s.kubectl("delete", "subscription/roost-operator", "csv/roost-operator."+next, "-n", home)
	s.kubectl("wait", "deployment/roost-operator", "service/roost-operator-metrics",
		"servicemonitor/roost-operator-metrics", "-n", home, "--for", "delete", "--timeout=2m")

	helm := cluster.Path(".cache", "helm", "bin", "helm")
	s.run(helm, "install", "roost", built(next, "roost-"+next[1:]+".tgz"), "--namespace", home, "--take-ownership",
		"--force-conflicts", "--wait")
	s.awaitReconcile(next)
	s.webhookAnswers()
	s.run(helm, "uninstall", "roost", "--namespace", home, "--wait")

	s.kubectl("apply", "-f", built(first, "install.yaml"))
	s.awaitReconcile(first)
	require.Equal(s, before, s.ceph())
}
