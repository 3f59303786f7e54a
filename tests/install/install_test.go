//go:build install

// Package install tries each way of installing Roost without OLM, and the CLI as it is shipped. "make test-install"
// runs it. No kubelet runs here, so the operator's binary is started as its Deployment says. "make e2e-olm" runs the
// real pod.
package install

import (
	"crypto/tls"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/jsonfield"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

func try(t *testing.T, dir string, env []string, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func run(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	output, err := try(t, dir, env, program, args...)
	require.NoError(t, err, output)
	return output
}

// repository returns the URL of a new git repository that has the files of this checkout, committed or not.
func repository(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	git := []string{
		"-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false", "--git-dir",
		filepath.Join(dir, ".git"), "--work-tree", cluster.Path(),
	}
	run(t, dir, nil, "git", "init", "--initial-branch=main")
	run(t, cluster.Path(), nil, "git", append(git, "add", "--all")...)
	run(t, cluster.Path(), nil, "git", append(git, "commit", "--no-verify", "--message=All")...)
	return "file://" + dir
}

type suite struct {
	*testing.T
	*cluster.Cluster
}

func newSuite(t *testing.T) suite {
	t.Helper()
	t.Parallel()
	c, err := cluster.StartEmpty()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	s := suite{t, c}
	require.NoError(t, errors.Join(c.InstallRookCRDs(), c.AddNodes(t.Context(), fixture.ThreeZones())))
	for _, namespace := range []string{fixture.Namespace, "second", "third"} {
		s.kubectl("create", "namespace", namespace)
	}
	return s
}

func (s suite) kubectl(args ...string) string {
	s.Helper()
	output, err := s.Kubectl(s.Context(), args...)
	require.NoError(s, err)
	return output
}

func (s suite) tryHelm(args ...string) (string, error) {
	return try(s.T, s.Dir, []string{"KUBECONFIG=" + s.Kubeconfig, "HOME=" + s.Dir},
		cluster.Path(".cache", "helm", "bin", "helm"), args...)
}

func (s suite) helm(args ...string) string {
	s.Helper()
	output, err := s.tryHelm(args...)
	require.NoError(s, err, output)
	return output
}

// startOperator checks that the pod would be admitted as restricted, and runs its program with its arguments and its
// account.
func (s suite) startOperator(namespace string, overrides ...string) (operator *cluster.Operator, user string) {
	s.Helper()
	var deployment appsv1.Deployment
	require.NoError(s, s.Client.Get(s.Context(), client.ObjectKey{Namespace: namespace, Name: "roost-operator"},
		&deployment))
	s.kubectl("label", "namespace", namespace, "pod-security.kubernetes.io/enforce=restricted")
	s.kubectl("get", "serviceaccount", deployment.Spec.Template.Spec.ServiceAccountName, "--namespace", namespace)
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "operator"}, Spec: deployment.Spec.Template.Spec,
	}
	require.NoError(s, s.Client.Create(s.Context(), pod, client.DryRunAll))

	container, variables := pod.Spec.Containers[0], []string{}
	for _, variable := range container.Env {
		variables = append(variables, "$("+variable.Name+")", variable.Value)
	}
	flags := []string{"--leader-election-namespace", namespace}
	for _, argument := range container.Args {
		flags = append(flags, strings.NewReplacer(variables...).Replace(argument))
	}
	user = serviceaccount.MakeUsername(namespace, pod.Spec.ServiceAccountName)
	kubeconfig, err := s.WriteKubeconfig("operator", envtest.User{Name: user})
	require.NoError(s, err)
	operator, err = s.StartOperatorAs(s.Context(), kubeconfig,
		slices.Concat(flags, []string{"--webhook-bind-address=0"}, overrides)...)
	require.NoError(s, err)
	return operator, user
}

// createOnceServed retries, because discovery lists a CRD only some time after it is established.
func (s suite) createOnceServed(object client.Object, namespace string) {
	s.Helper()
	object.SetNamespace(namespace)
	require.NoError(s, cluster.Eventually(s.Context(), func() error { return s.Client.Create(s.Context(), object) }))
}

// manages shows which namespaces get a Ceph, and that the operator has no permission to make one in the others, nor any
// to all Secrets.
func (s suite) manages(home string, watched map[string]bool) {
	s.Helper()
	require.NoError(s, s.AwaitCRDs(s.Context()))
	for namespace := range watched {
		s.createOnceServed(fixture.Cluster(`{monDataDirHostPath: /var/lib/`+namespace+`}`), namespace)
	}
	operator, user := s.startOperator(home)
	for namespace, want := range watched {
		if want {
			s.kubectl("wait", "storagecluster", fixture.Name, "--namespace", namespace, "--for",
				"condition=Reconciling", "--timeout=2m")
			s.kubectl("get", "cephcluster", "storage-cephcluster", "--namespace", namespace)
		}
	}
	for namespace, want := range watched {
		// The metrics are set after the status is written.
		require.NoError(s, cluster.Eventually(s.Context(), func() error {
			series, err := operator.Series(s.Context(), "roost_daemons_wanted", `namespace="`+namespace+`"`)
			if err == nil && want != (len(series) > 0) {
				err = fmt.Errorf("the namespace %s has the series %q", namespace, series)
			}
			return err
		}))
		require.Equal(s, want,
			s.kubectl("get", "storagecluster", fixture.Name, "--namespace", namespace, "-o",
				"jsonpath={.status.phase}") != "", namespace)
		require.Equal(s, want, s.may(user, "create", "deployments", "--namespace", namespace), namespace)
	}
	require.False(s, s.may(user, "get", "secrets", "--namespace", "kube-system"))
	operator.Stop()
	log, err := os.ReadFile(operator.Log)
	require.NoError(s, err)
	require.NotContains(s, string(log), "forbidden")
}

func (s suite) may(user string, action ...string) bool {
	s.Helper()
	allowed, err := s.May(s.Context(), user, action...)
	require.NoError(s, err)
	return allowed
}

func TestKustomizeFromAGitURL(t *testing.T) {
	s := newSuite(t)
	s.kubectl("apply", "-k", repository(t)+"//config/default?ref=main")
	s.manages("roost-system", map[string]bool{fixture.Namespace: true, "second": true})
	s.kubectl("apply", "-k", cluster.Path("config", "webhook"))
}

func TestKustomizeForOneNamespace(t *testing.T) {
	s := newSuite(t)
	s.kubectl("apply", "-k", cluster.Path("config", "one-namespace"))
	s.manages("roost-system", map[string]bool{fixture.Namespace: true, "second": false})
}

func TestInstallYAML(t *testing.T) {
	s := newSuite(t)
	s.kubectl("apply", "-f", cluster.Path("deploy", "install.yaml"))
	s.manages("roost-system", map[string]bool{fixture.Namespace: true})
}

func (s suite) caBundle() []byte {
	var configuration admissionregistrationv1.ValidatingWebhookConfiguration
	require.NoError(s, s.Client.Get(s.Context(), client.ObjectKey{Name: "roost-operator"}, &configuration))
	return configuration.Webhooks[0].ClientConfig.CABundle
}

// requireWebhookIsTrusted runs the operator until the API server would accept its webhook's certificate, and returns
// the CA bundle.
func (s suite) requireWebhookIsTrusted(namespace string) []byte {
	s.Helper()
	address, err := cluster.FreeAddress(s.Context())
	require.NoError(s, err)
	operator, _ := s.startOperator(namespace, "--webhook-bind-address", address)
	defer operator.Stop()
	require.NoError(s, cluster.Eventually(s.Context(), func() error {
		roots, err := cert.NewPoolFromBytes(s.caBundle())
		if err != nil {
			log, _ := os.ReadFile(operator.Log)
			return fmt.Errorf("%w\n%s", err, log)
		}
		dialer := tls.Dialer{Config: &tls.Config{RootCAs: roots,
			ServerName: "roost-operator-webhook." + namespace + ".svc"}}
		connection, err := dialer.DialContext(s.Context(), "tcp", address)
		if err != nil {
			return err
		}
		return connection.Close()
	}))
	return s.caBundle()
}

func TestHelmForSeveralNamespaces(t *testing.T) {
	s := newSuite(t)
	chart := cluster.Path("deploy", "chart")
	s.helm("lint", "--strict", chart)
	first := s.helm("template", chart)
	require.Equal(t, first, s.helm("template", chart), "the chart renders the same twice")
	release := []string{"roost", chart, "--namespace", "operators"}
	s.helm(append([]string{"install", "--create-namespace"}, release...)...)
	before := s.requireWebhookIsTrusted("operators")
	require.Equal(t, before, s.requireWebhookIsTrusted("operators"), "a restart keeps the certificate")

	s.helm(append([]string{
		"upgrade", "--set", "watchNamespaces={openshift-storage,second},secretNamespaces={second}," +
			"cephImage=ceph.test/ceph:v20,monitoring.labels.a=b",
	}, release...)...)
	require.Equal(t, before, s.caBundle())
	s.manages("operators", map[string]bool{fixture.Namespace: true, "second": true, "third": false})
	require.Equal(t, "ceph.test/ceph:v20",
		s.kubectl("get", "cephcluster", "storage-cephcluster", "--namespace", "second", "-o",
			"jsonpath={.spec.cephVersion.image}"))
	require.True(t, s.may(serviceaccount.MakeUsername("operators", "roost-operator"), "get", "secrets", "--namespace",
		"second"))

	// The loss of one namespace does not take the others with it.
	s.kubectl("delete", "rolebinding", "roost-operator-watched", "--namespace", "second")
	operator, _ := s.startOperator("operators")
	s.kubectl("patch", "storagecluster", fixture.Name, "--namespace", fixture.Namespace, "--type=merge",
		`--patch={"spec": {"enableCephTools": true}}`)
	s.kubectl("wait", "deployment/rook-ceph-tools", "--namespace", fixture.Namespace, "--for", "create", "--timeout=2m")
	s.helm(append([]string{"upgrade", "--reuse-values"}, release...)...)
	require.NoError(t, cluster.Eventually(t.Context(), func() error {
		if !operator.Exited() {
			return errors.New("the operator has not ended, to take the namespace up again")
		}
		return nil
	}))

	s.helm("uninstall", "roost", "--namespace", "operators")
	require.Empty(t, s.kubectl("get", "crd/storageclusters.ocs.openshift.io", "-o",
		"jsonpath={.metadata.deletionTimestamp}"))
	require.Equal(t, 2, strings.Count(s.kubectl("get", "cephclusters", "--all-namespaces", "-o", "name"), "\n"))
}

// The chart is written by hand, so this keeps it from drifting away from config/.
func TestTheChartInstallsTheSameObjectsAsKustomize(t *testing.T) {
	decode := func(manifests string) map[string]any {
		byName := map[string]any{}
		for _, document := range strings.Split("\n"+manifests, "\n---\n") {
			var object unstructured.Unstructured
			require.NoError(t, yaml.Unmarshal([]byte(document), &object.Object))
			unstructured.RemoveNestedField(object.Object, "metadata", "annotations", "helm.sh/resource-policy")
			if kind := object.GetKind(); kind != "" && kind != "Namespace" {
				byName[kind+" "+object.GetName()] = jsonfield.WithoutZeros(object.Object)
			}
		}
		return byName
	}
	dir := t.TempDir()
	helm := cluster.Path(".cache", "helm", "bin", "helm")
	want := run(t, dir, nil, cluster.Path(".cache", "bin", "kubectl"), "kustomize", cluster.Path("config", "webhook"))
	got := run(t, dir, []string{"HOME=" + dir}, helm, "template", cluster.Path("deploy", "chart"),
		"--namespace", "roost-system", "--api-versions", "security.openshift.io/v1")
	require.NotEmpty(t, decode(want))
	require.Equal(t, decode(want), decode(got))
}
