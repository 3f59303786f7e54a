package operator

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

func (s suite) kubectl(args ...string) string {
	s.Helper()
	output, err := s.cluster.Kubectl(s.Context(), append([]string{"--namespace", s.namespace}, args...)...)
	require.NoError(s, err)
	return output
}

// awaitValue waits until a JSONPath gives this value. An object that is missing gives none.
func (s suite) awaitValue(namespace, object, path, want string) {
	s.Helper()
	s.eventually(func() error {
		have, err := s.cluster.Kubectl(s.Context(), "get", object, "--namespace", namespace, "--ignore-not-found", "-o",
			"jsonpath="+path)
		if have != want {
			return errors.Join(err, fmt.Errorf("%s has %s = %q, and not %q", object, path, have, want))
		}
		return nil
	})
}

// paste runs the fix of a finding in the status, as an administrator would.
func (s suite) paste(reason string) {
	s.Helper()
	var fix string
	s.eventually(func() error {
		fix = s.kubectl("get", "storagecluster", fixture.Name, "-o",
			`jsonpath={.status.findings[?(@.reason=="`+reason+`")].fix}`)
		if fix == "" {
			return errors.New("no fix for " + reason)
		}
		return nil
	})
	shell := exec.CommandContext(s.Context(), "sh", "-ec", fix)
	shell.Env = []string{
		"PATH=" + cluster.Path(".cache", "bin"), "KUBECONFIG=" + s.cluster.Kubeconfig, "HOME=" + s.cluster.Dir,
	}
	output, err := shell.CombinedOutput()
	require.NoError(s, err, "%s", output)
}

func TestOpenShiftAndPrometheusAreNoticedWhenTheyAppear(t *testing.T) {
	const own, home = "roost-operator-metrics", "roost-system"
	c, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	require.NoError(t, errors.Join(c.InstallRookCRDs(), c.AddNodes(t.Context(), fixture.ThreeZones())))
	_, err = c.Kubectl(t.Context(), "apply", "-f", cluster.Path("config", "operator", "service.yaml"))
	require.NoError(t, err)
	operator, err := c.StartOperator(t.Context(), "--monitoring-labels", "release=main")
	require.NoError(t, err)
	s := suiteIn(t, c)
	s.operator = operator
	require.Zero(t, s.create(`{monitoring: {labels: {team: a}}}`).Status.Platform)

	require.NoError(t, c.InstallAPIs(children.APIServiceMonitor, children.APIPrometheusRule))
	const trust = "{.spec.endpoints[0].tlsConfig.insecureSkipVerify}{.spec.endpoints[0].tlsConfig.ca.configMap.name}"
	s.awaitValue(home, "servicemonitor/"+own,
		"{.metadata.labels.release} {.metadata.ownerReferences[0].kind} "+trust, "main Service true")
	s.awaitValue(home, "prometheusrule/"+own, `{.spec.groups[0].rules[?(@.alert=="RoostOperatorDown")].expr}`,
		`absent(roost_operator_info{job="roost-operator-metrics", namespace="roost-system"})`)
	s.awaitValue(s.namespace, "prometheusrule/roost-ceph", "{.metadata.labels.team}", "a")
	s.edit(`{monitoring: {labels: null}}`)
	s.awaitValue(s.namespace, "prometheusrule/roost-ceph", "{.metadata.name}{.metadata.labels.team}", "roost-ceph")
	s.awaitValue(home, "namespace/"+home, `{.metadata.labels.openshift\.io/cluster-monitoring}`, "")

	require.NoError(t, c.InstallAPIs(children.APIConstraints, children.APIInfrastructure, children.APIRoute))
	s.awaitValue(home, "servicemonitor/"+own, trust, "openshift-service-ca.crt")
	s.awaitValue(home, "namespace/"+home, `{.metadata.labels.openshift\.io/cluster-monitoring}`, "true")
	s.kubectl("create", "-f",
		s.file(`{apiVersion: config.openshift.io/v1, kind: Infrastructure, metadata: {name: cluster}, spec: {}}`))
	s.kubectl("patch", "infrastructure", "cluster", "--subresource=status", "--type=merge",
		`--patch={"status": {"controlPlaneTopology": "HighlyAvailable", "platformStatus": {"type": "VSphere"}}}`)
	s.awaitValue(s.namespace, "storagecluster/"+fixture.Name,
		"{.status.platform.type} {.status.platform.controlPlaneTopology}", "VSphere HighlyAvailable")

	ceph := "securitycontextconstraints/roost-ceph-" + s.namespace
	drivers := "securitycontextconstraints/roost-csi-" + s.namespace
	s.awaitEvent("ConstraintsWithheld", "root on the nodes")
	require.Empty(t, s.kubectl("get", "securitycontextconstraints", "-o", "name"))
	s.paste("ConstraintsWithheld")
	s.paste("NotMonitored")
	s.awaitValue("", drivers, "{.allowHostPID} {.users[1]}",
		"true system:serviceaccount:"+s.namespace+":ceph-csi-rbd-nodeplugin-sa")
	require.Contains(t, s.kubectl("get", ceph, "-o", "jsonpath={.users}"), s.namespace+":rook-ceph-osd")
	s.kubectl("patch", ceph, "--type=merge", `--patch={"allowHostPID": true}`)
	s.awaitValue("", ceph, "{.allowHostPID} {.metadata.ownerReferences[0].name}", "false "+s.namespace)
	for _, namespace := range []string{home, s.namespace} {
		require.Equal(t, "yes\n", s.kubectl("auth", "can-i", "list", "endpointslices", "--as",
			"system:serviceaccount:openshift-monitoring:prometheus-k8s", "--namespace", namespace))
	}

	// Discovery may find the Route API one poll later than the others.
	s.awaitValue(s.namespace, "route/storage-cephobjectstore", "{.kind}", "Route")
	s.anotherReconcileWritesNothing()
	s.theViewerRendersAllThis()

	s.aRefusedRuleIsOnlyAWarning()

	s.edit(`{monitoring: {reconcileStrategy: ignore}}`)
	s.awaitValue(s.namespace, "prometheusrule/roost-ceph", "{.metadata.name}", "")
	s.kubectl("annotate", "storagecluster", fixture.Name, ocsv1.AnnotationKeepCeph+"=true")
	s.kubectl("delete", "storagecluster", fixture.Name)
	s.kubectl("get", ceph)
	s.kubectl("label", "namespace", s.namespace, "--overwrite", ocsv1.LabelPrivileged+"=false")
	s.awaitValue("", ceph, "{.metadata.name}", "")
}

func (s suite) anotherReconcileWritesNothing() {
	writes := func() []string {
		s.settle()
		clusterWide, err := s.cluster.Writes("")
		require.NoError(s, err)
		return append(clusterWide, s.writes()...)
	}
	before := writes()
	require.Equal(s, before, writes())
}

func (s suite) aRefusedRuleIsOnlyAWarning() {
	const state = `{.status.phase} {.status.findings[?(@.reason=="NotApplied")].severity}`
	s.kubectl("patch", "crd", "prometheusrules.monitoring.coreos.com", "--type=json",
		`--patch=[{"op": "add", "path": `+
			`"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/groups/maxItems", "value": 0}]`)
	s.eventually(func() error {
		s.kubectl("delete", "prometheusrule", "roost-ceph", "--ignore-not-found")
		have := s.kubectl("get", "storagecluster", fixture.Name, "-o", "jsonpath="+state)
		if have != "Progressing warning" {
			return errors.New(have)
		}
		return nil
	})
	require.NoError(s, s.cluster.InstallAPIs(children.APIPrometheusRule))
	s.awaitValue(s.namespace, "prometheusrule/roost-ceph", "{.metadata.name}", "roost-ceph")
}

func (s suite) theViewerRendersAllThis() {
	s.kubectl("create", "clusterrolebinding", "viewer", "--clusterrole", "roost-viewer", "--user", "viewer")
	s.kubectl("create", "rolebinding", "editor", "--clusterrole", "roost-editor", "--user", "editor")
	for user, want := range map[string]bool{"viewer": false, "editor": true} {
		allowed, err := s.cluster.May(s.Context(), user, "patch", "storageclusters", "--namespace", s.namespace)
		require.NoError(s, err)
		require.Equal(s, want, allowed, user)
	}
	kubeconfig, err := s.cluster.WriteKubeconfig("viewer", envtest.User{Name: "viewer"})
	require.NoError(s, err)
	run := func(input string, args ...string) string {
		var stdout, stderr bytes.Buffer
		require.Zero(s, cli.Run(s.Context(), append([]string{"roost"}, args...), strings.NewReader(input), &stdout,
			&stderr), &stderr)
		require.NotContains(s, stderr.String(), "may not")
		return stdout.String()
	}
	dump := run("", "dump", "--kubeconfig", kubeconfig, "-n", s.namespace)
	require.Contains(s, dump, "VSphere")
	for _, rendered := range []string{
		run("", "render", "--kubeconfig", kubeconfig, "-n", s.namespace), run(dump, "render", "-f", "-"),
	} {
		require.Equal(s, 2, strings.Count(rendered, "kind: SecurityContextConstraints"))
		require.Contains(s, rendered, "alert: CephOSDDown")
	}
}
