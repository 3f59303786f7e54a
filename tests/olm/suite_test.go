//go:build olm

// Package olm installs and upgrades Roost with the real OLM, from the images of "make dist", on a real kubelet.
// A stand-in plays Rook, and Ceph's pods are on kwok's nodes. "make e2e-olm" runs it.
package olm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	registryv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/hack/release/image"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scenario"
	"github.com/roost-operator/roost/tests/standin"
)

// The Makefile builds these two releases, under this registry's name.
const (
	first, next = "v0.1.0", "v0.1.1"
	images      = "localhost:5000/"
	home        = "roost-system"
	// The slowest wait, for a catalog, takes about one.
	patience = 4 * time.Minute
)

func built(elements ...string) string {
	return cluster.Path(append([]string{".cache", "olm"}, elements...)...)
}

type suite struct {
	*testing.T
	stage *scenario.Stage
	rook  *rookStandIn
}

func (s suite) in(t *testing.T) suite {
	s.T = t
	return s
}

func start(t *testing.T) suite {
	t.Helper()
	require.NotEmpty(t, os.Getenv("BUSYBOX"), `run this with "make e2e-olm"`)
	c, err := cluster.Attach(os.Getenv("KUBECONFIG"))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	s := suite{t, &scenario.Stage{Cluster: c}, &rookStandIn{lifetime: t.Context(), client: c.Client}}
	s.serveImages()

	s.kubectl("apply", "--server-side", "-f", built("crds"))
	require.NoError(t, c.AwaitCRDs(t.Context()))
	s.kubectl("create", "namespace", "olm")
	for program, flags := range map[string][]string{
		"olm": {"--namespace", "olm"},
		"catalog": {
			"--namespace", "olm", "--opmImage", images + "olm:1", "--util-image", images + "olm:1",
			"--set-workload-user-id",
		},
	} {
		process, err := c.Run(built(program), flags...)
		require.NoError(t, err)
		t.Cleanup(func() {
			if output, _ := os.ReadFile(process.Log); t.Failed() {
				t.Logf("%s:\n%s", program, output[max(len(output)-3000, 0):])
			}
		})
	}

	// The taint keeps real pods off them.
	nodes := fixture.Nodes("a zone=z1 kwok=yes:NoSchedule", "b zone=z2 kwok=yes:NoSchedule",
		"c zone=z3 kwok=yes:NoSchedule")
	require.NoError(t, errors.Join(
		c.InstallRookCRDs(), c.InstallAPIs(children.APIDriver, children.APIServiceMonitor, children.APIPrometheusRule),
		c.AddNodes(t.Context(), nodes),
		c.StartKwok("--manage-all-nodes=false",
			"--manage-nodes-with-label-selector=kubernetes.io/hostname in (a,b,c)", "--node-lease-duration-seconds=40",
			"--cidr=192.0.2.0/24"),
		c.AwaitNodes(t.Context(), nodes),
	))
	return s
}

// serveImages runs a registry in the rig's own network, with both releases and with what OLM and the kubelet need.
func (s suite) serveImages() {
	server, err := cluster.StartRegistry(s.Context(), ":5000")
	require.NoError(s, err)
	s.Cleanup(server.Close)

	push := func(reference string, entrypoint []string, programs map[string]string) {
		files, names := map[string][]byte{}, []string{}
		for path, from := range programs {
			files[path], err = os.ReadFile(from)
			require.NoError(s, err)
			names = append(names, path)
		}
		made, err := image.New(runtime.GOARCH,
			registryv1.Config{Entrypoint: entrypoint, Env: []string{"PATH=/bin"}, User: "1001"}, files, names...)
		require.NoError(s, err)
		tag, err := name.NewTag(images + reference)
		require.NoError(s, errors.Join(err, remote.Write(tag, made)))
	}
	busybox := os.Getenv("BUSYBOX")
	push("pause:1", []string{"/bin/sleep", "100d"}, map[string]string{"bin/sleep": busybox})
	push("olm:1", nil, map[string]string{
		"bin/cp":                busybox,
		"bin/cpb":               built("cpb"),
		"bin/copy-content":      built("copy-content"),
		"bin/opm":               built("opm"),
		"bin/grpc_health_probe": built("grpc-health-probe"),
	})
	for _, version := range []string{first, next} {
		s.run(cluster.Path("bin", "release"), "push", "--out", built(version))
	}
}

func (s suite) run(program string, args ...string) {
	s.Helper()
	output, err := exec.CommandContext(s.Context(), program, args...).CombinedOutput()
	require.NoError(s, err, "%s", output)
}

func (s suite) kubectl(args ...string) string {
	s.Helper()
	output, err := s.stage.Kubectl(s.Context(), args...)
	require.NoError(s, err)
	return output
}

func (s suite) file(content string) string {
	path := filepath.Join(s.stage.Dir, "manifest.yaml")
	require.NoError(s, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (s suite) apply(content string) {
	s.Helper()
	s.kubectl("apply", "-f", s.file(content))
}

func (s suite) eventually(check func() error) {
	s.Helper()
	var last error
	if wait.PollUntilContextTimeout(s.Context(), time.Second, patience, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	}) != nil {
		state, _ := s.stage.Kubectl(s.Context(), "get",
			"pods,csv,subscriptions,installplans,storageclusters", "--all-namespaces")
		require.NoError(s, last, state)
	}
}

// await waits until a JSONPath of an object in the operator's namespace has a text in it.
func (s suite) await(object, path, text string) {
	s.Helper()
	s.eventually(func() error {
		value, err := s.stage.Kubectl(s.Context(), "get", object, "--namespace", home, "-o", "jsonpath="+path)
		if err == nil && !strings.Contains(value, text) {
			err = fmt.Errorf("%s has %s = %q, and not %q", object, path, value, text)
		}
		return err
	})
}

// operatorPod waits until there is only one, which is ready and has this release's image.
func (s suite) operatorPod(version string) corev1.Pod {
	s.Helper()
	var pods corev1.PodList
	s.eventually(func() error {
		err := s.stage.Client.List(s.Context(), &pods, client.InNamespace(home),
			client.MatchingLabels{"app.kubernetes.io/name": "roost-operator"})
		if len(pods.Items) != 1 || pods.Items[0].DeletionTimestamp != nil ||
			len(pods.Items[0].Status.ContainerStatuses) == 0 ||
			!pods.Items[0].Status.ContainerStatuses[0].Ready ||
			pods.Items[0].Spec.Containers[0].Image != images+"roost-operator:"+version {
			return errors.Join(err,
				fmt.Errorf("there are %d pods, and not one that is ready with %s", len(pods.Items), version))
		}
		return nil
	})
	return pods.Items[0]
}

// rookStandIn can be stopped, so that a rollout lasts.
type rookStandIn struct {
	lifetime context.Context
	client   client.Client
	stop     func()
}

func (r *rookStandIn) start() {
	ctx, cancel := context.WithCancel(r.lifetime)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		go standin.RunCSI(ctx, r.client, fixture.Namespace, func(error) {})
		standin.Run(ctx, r.client, fixture.Namespace, func(error) {})
	}()
	r.stop = func() {
		cancel()
		<-stopped
	}
}
