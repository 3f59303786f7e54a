//go:build install && charts

package install

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

var charts = flag.String("charts", "", "the directory with the archives of the upstream charts")

// version is that of the manifests in the repository.
func version(t *testing.T) string {
	t.Helper()
	var chart struct{ Version string }
	require.NoError(t, yaml.Unmarshal([]byte(read(t, cluster.Path("deploy", "chart", "Chart.yaml"))), &chart))
	return chart.Version
}

func TestTheChartWithRook(t *testing.T) {
	const namespace = "ceph"
	dist := t.TempDir()
	run(t, cluster.Path(), nil, "go", "run", "./hack/release", "dist", "--kubectl",
		cluster.Path(".cache", "bin", "kubectl"),
		"--built", t.TempDir(), "--charts", *charts, "--out", dist)
	chart := filepath.Join(dist, "roost-with-rook-"+version(t)+".tgz")
	c, err := cluster.StartEmpty()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	s := suite{t, c}
	require.NoError(t, c.AddNodes(t.Context(), fixture.ThreeZones()))
	inNamespace := func(args ...string) string { return s.kubectl(append(args, "--namespace", namespace)...) }

	s.helm("lint", "--strict", chart)
	first := s.helm("template", chart)
	require.Equal(t, first, s.helm("template", chart), "the chart renders the same twice")
	s.helm("install", "roost", chart, "--namespace", namespace, "--create-namespace")
	operator, _ := s.startOperator(namespace)
	s.kubectl("wait", "namespace", namespace, "--for", `jsonpath={.metadata.labels.roost-operator\.io/privileged}=true`)
	require.Contains(t, s.kubectl("get", "namespace", namespace, "--show-labels"), "enforce=restricted",
		"a label that was set by hand stays")

	// Helm cannot wait for the CRDs here, because it would wait for pods too.
	require.NoError(t, c.AwaitCRDs(t.Context()))
	s.createOnceServed(fixture.Cluster(`{nfs: {enable: true}}`), namespace)
	for _, driver := range rook.DriverTypes {
		inNamespace("wait", "drivers.csi.ceph.io", driver.Name(namespace), "--for", "create", "--timeout=2m")
		provisioner := "ceph-csi-" + string(driver) + "-ctrlplugin-sa"
		inNamespace("get", "serviceaccount", provisioner, "ceph-csi-"+string(driver)+"-nodeplugin-sa")
		user := serviceaccount.MakeUsername(namespace, provisioner)
		require.True(t, s.may(user, "create", "persistentvolumes"), driver)
		require.True(t, s.may(user, "update", "leases.coordination.k8s.io", "--namespace", namespace), driver)
	}

	// The API server learns of a policy's kind of parameter with a delay.
	refused := func() error {
		_, err := c.Kubectl(t.Context(), "create", "configmap", "roost-uninstall", "--dry-run=server", "-n", namespace)
		if !strings.Contains(fmt.Sprint(err), "needs this release") {
			return fmt.Errorf("the policy is not in force: %w", err)
		}
		return nil
	}
	require.NoError(t, cluster.Eventually(t.Context(), refused))
	uids := func() []string {
		return strings.Fields(inNamespace("get",
			"deployments,serviceaccounts,roles,rolebindings,clusterroles,crds,operatorconfigs", "-o",
			"jsonpath={range .items[*]}{.kind}/{.metadata.name}={.metadata.uid} {end}"))
	}
	inNamespace("wait", "operatorconfigs/ceph-csi-operator-config", "--for", "create", "--timeout=2m")
	before := uids()
	refusal, err := s.tryHelm("uninstall", "roost", "--namespace", namespace)
	require.Error(t, err)
	require.Contains(t, refusal, "helm rollback roost 1 --namespace "+namespace)
	s.helm("rollback", "roost", "1", "--namespace", namespace)
	s.helm("upgrade", "roost", chart, "--namespace", namespace, "--set",
		"ceph-csi-drivers.operatorConfig.driverSpecDefaults.nodePlugin.kubeletDirPath=/var/lib/k0s/kubelet")
	require.ElementsMatch(t, before, uids())
	operator.Stop() // it would see the change only after a minute
	s.startOperator(namespace)
	inNamespace("wait", "operatorconfigs", "--all", "--for", "jsonpath={..kubeletDirPath}=/var/lib/k0s/kubelet")
	require.Equal(t, "volumeSnapshot", inNamespace("get", "operatorconfigs", "-o", "jsonpath={..spec..snapshotPolicy}"))

	require.NoError(t, c.StartGarbageCollector()) // it orphans the CephCluster's dependents
	inNamespace("delete", "storagecluster", fixture.Name, "--timeout=2m")
	require.NoError(t, cluster.Eventually(t.Context(), func() error {
		if policies := s.kubectl("get", "validatingadmissionpolicybindings"); strings.Contains(policies,
			"protect-ceph") {
			return errors.New(policies)
		}
		return nil
	}))
	profile := &csiv1.ClientProfile{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "left-by-rook"}}
	profile.Spec.CephConnectionRef.Name = namespace
	require.NoError(t, c.Client.Create(t.Context(), profile))
	require.NoError(t, cluster.Eventually(t.Context(), refused))
	inNamespace("delete", "clientprofiles.csi.ceph.io", "--all")
	require.NoError(t, cluster.Eventually(t.Context(), func() error {
		_, err := s.tryHelm("uninstall", "roost", "--namespace", namespace)
		return err
	}))
	require.Empty(t, inNamespace("get", "deployments", "-o", "name"))
}

// A stand-in plays gh. The steps that use an action only fetch the source and the tools, and log in.
func TestTheReleaseWorkflow(t *testing.T) {
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	require.NoError(t, yaml.Unmarshal([]byte(read(t, cluster.Path(".github", "workflows", "release.yml"))), &workflow))
	registry, err := cluster.StartRegistry(t.Context(), "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(registry.Close)
	repository, tag := registry.Listener.Addr().String()+"/team", "v"+version(t)
	bin, published := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(bin, "gh"), []byte(`#!/bin/sh
for argument; do [ ! -f "$argument" ] || cp "$argument" "$PUBLISHED"; done`), 0o700))
	env := []string{
		"IMAGE=" + repository + "/roost-operator:" + tag, "GITHUB_REF_NAME=" + tag, "DIST=" + t.TempDir(),
		"CHARTS=" + *charts, "HELM_FLAGS=--plain-http", "PUBLISHED=" + published,
		"PATH=" + bin + ":" + os.Getenv("PATH"),
		"GITHUB_REPOSITORY_OWNER=Team", "GITHUB_ENV=" + filepath.Join(bin, "env"),
	}
	for _, step := range workflow.Jobs["release"].Steps {
		run(t, cluster.Path(), env, "bash", "-e", "-c", step.Run)
	}

	require.Contains(t, read(t, filepath.Join(bin, "env")), "/team/roost-operator:"+tag)
	verified := run(t, published, nil, "sha256sum", "--check", "checksums.txt")
	for _, file := range []string{
		"install.yaml", "sbom.spdx.json", "storagecluster_v1.json", "roost.yaml",
		fmt.Sprintf("roost_%s_%s_%s.tar.gz", tag, runtime.GOOS, runtime.GOARCH),
	} {
		require.Contains(t, verified, file+": OK")
	}
	for _, image := range []string{"roost-operator", "roost-operator-bundle", "roost-operator-catalog"} {
		reference, err := name.ParseReference(repository + "/" + image + ":" + tag)
		require.NoError(t, err)
		index, err := remote.Index(reference)
		require.NoError(t, err)
		require.NoError(t, validate.Index(index))
	}
	for _, chart := range []string{"roost", "roost-with-rook"} {
		require.Contains(t, run(t, bin, []string{"HOME=" + bin}, cluster.Path(".cache", "helm", "bin", "helm"),
			"template", "oci://"+repository+"/charts/"+chart, "--version", version(t), "--plain-http"),
			repository+"/roost-operator:"+tag)
	}
}
