// Package cluster runs a real Kubernetes control plane on loopback, for the tests and the demo.
// "make tools" fetches its programs.
package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/go-logr/logr"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

// Patience is how long to wait for anything. It is far more than a busy machine needs.
const Patience = 2 * time.Minute

// Cluster is etcd and an API server, and whatever has been started beside them.
type Cluster struct {
	// OperatorProgram, if set, runs in place of $ROOST_OPERATOR or bin/roost-operator.
	OperatorProgram string

	// Client is an administrator's, and so is Kubeconfig.
	Client     client.WithWatch
	Kubeconfig string
	// Dir holds the logs and the state. Stop removes it.
	Dir string

	config    *rest.Config
	env       *envtest.Environment
	processes []*Process
}

// Path returns the place of a file of the repository.
func Path(elements ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", ".."}, elements...)...)
}

func tool(name string) string { return Path(".cache", "bin", name) }

// Start starts etcd and the API server, without the admission plugins that are named, and installs Roost's CRD and
// roles.
func Start(ctx context.Context, withoutAdmission ...string) (*Cluster, error) {
	c, err := StartEmpty(withoutAdmission...)
	if err != nil {
		return nil, err
	}
	// Plain "kubectl apply", as a user would: it refuses a CRD that is too large.
	if _, err = c.Kubectl(ctx, "apply", "-k", Path("config")); err == nil {
		err = Eventually(ctx, func() error { return c.Client.List(ctx, &ocsv1.StorageClusterList{}) })
	}
	if err != nil {
		return nil, errors.Join(err, c.Stop())
	}
	return c, nil
}

// StartEmpty is Start without anything of Roost's.
func StartEmpty(withoutAdmission ...string) (_ *Cluster, err error) {
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	if _, err := os.Stat(tool("kube-apiserver")); err != nil {
		return nil, fmt.Errorf("run \"make tools\" first: %w", err)
	}
	c := &Cluster{}
	if c.Dir, err = os.MkdirTemp("", "roost-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, c.Stop())
		}
	}()
	if err := c.startAPIServer(withoutAdmission); err != nil {
		return nil, err
	}
	c.Kubeconfig, err = c.WriteKubeconfig("admin", envtest.User{Name: "admin", Groups: []string{"system:masters"}})
	if err != nil {
		return nil, err
	}
	return c, c.connect(c.env.Config)
}

// Attach returns a cluster that runs already, as the user of a kubeconfig. Stop ends only what was started beside it.
func Attach(kubeconfig string) (*Cluster, error) {
	log.SetLogger(logr.Discard())
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	c := &Cluster{Kubeconfig: kubeconfig}
	c.Dir, err = os.MkdirTemp("", "roost-")
	return c, errors.Join(err, c.connect(config))
}

func (c *Cluster) connect(config *rest.Config) (err error) {
	scheme := observe.Scheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), ocsv1.AddToScheme(scheme)); err != nil {
		return err
	}
	c.config = config
	c.Client, err = client.NewWithWatch(config, client.Options{Scheme: scheme})
	return err
}

func (c *Cluster) startAPIServer(withoutAdmission []string) error {
	policy := filepath.Join(c.Dir, "audit-policy.yaml")
	if err := os.WriteFile(policy, []byte(auditPolicy), 0o600); err != nil {
		return err
	}
	// With a directory of its own, it keeps its certificates over a restart.
	server := &envtest.APIServer{Path: tool("kube-apiserver"), CertDir: c.Dir}
	server.Configure().
		Set("advertise-address", "127.0.0.1").
		Set("endpoint-reconciler-type", "none").
		// With this on, conda-forge's etcd 3.4 ends kwok's watches, and kwok falls ever further behind.
		Set("feature-gates", "WatchList=false").
		// As on OpenShift, where giving an object an owner takes more RBAC permissions.
		Append("enable-admission-plugins", "OwnerReferencesPermissionEnforcement").
		Append("disable-admission-plugins", withoutAdmission...).
		Set("audit-policy-file", policy).
		Set("audit-log-path", c.auditLog()).
		Set("audit-log-maxsize", "4096")
	c.env = &envtest.Environment{
		ControlPlane: envtest.ControlPlane{
			APIServer: server, Etcd: &envtest.Etcd{Path: tool("etcd")}, KubectlPath: tool("kubectl"),
		},
		UseExistingCluster:       new(false),
		ControlPlaneStartTimeout: Patience,
		ControlPlaneStopTimeout:  Patience,
	}
	_, err := c.env.Start()
	return err
}

// WriteKubeconfig returns the path of a new kubeconfig for a user.
func (c *Cluster) WriteKubeconfig(name string, user envtest.User) (string, error) {
	authenticated, err := c.env.AddUser(user, nil)
	if err != nil {
		return "", err
	}
	content, err := authenticated.KubeConfig()
	if err != nil {
		return "", err
	}
	path := filepath.Join(c.Dir, name+".kubeconfig")
	return path, os.WriteFile(path, content, 0o600)
}

// InstallAPIs installs optional APIs, from the CRDs in their projects' Go modules.
func (c *Cluster) InstallAPIs(apis ...children.API) error {
	options := envtest.CRDInstallOptions{ErrorIfPathMissing: true, MaxTime: Patience}
	for _, api := range apis {
		options.Paths = append(options.Paths, Path(".cache", "other-crds", string(api)))
	}
	_, err := envtest.InstallCRDs(c.config, options)
	return err
}

// AwaitCRDs waits until every CRD is established. A new CRD has null conditions for a moment, and "kubectl wait" fails
// on those instead of waiting.
func (c *Cluster) AwaitCRDs(ctx context.Context) error {
	return Eventually(ctx, func() error {
		_, err := c.Kubectl(ctx, "wait", "crd", "--all", "--for", "condition=Established")
		return err
	})
}

// RestartAPIServer stops the API server, and starts it again on the same port and data.
func (c *Cluster) RestartAPIServer() error {
	server := c.env.ControlPlane.APIServer
	if err := server.Stop(); err != nil {
		return err
	}
	return server.Start()
}

// Kubectl runs kubectl as the administrator, and returns what it printed.
func (c *Cluster) Kubectl(ctx context.Context, args ...string) (string, error) {
	flags := []string{"--kubeconfig", c.Kubeconfig, "--cache-dir", filepath.Join(c.Dir, "kubectl")}
	output, err := exec.CommandContext(ctx, tool("kubectl"), append(flags, args...)...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("kubectl %v: %w: %s", args, err, bytes.TrimSpace(output))
	}
	return string(output), err
}

// Stop ends every process and removes Dir.
func (c *Cluster) Stop() error {
	var err error
	for _, process := range slices.Backward(c.processes) {
		process.Stop()
		err = errors.Join(err, process.dataRace())
	}
	if c.env != nil {
		err = errors.Join(err, c.env.Stop())
	}
	return errors.Join(err, os.RemoveAll(c.Dir))
}

// Eventually calls check until it succeeds. If it never does, the error is its last.
func Eventually(ctx context.Context, check func() error) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, Patience, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	})
	if err != nil {
		return errors.Join(err, last)
	}
	return nil
}

// ManagedResources returns Rook's resources in a namespace, and the StorageClasses that Roost has made for it.
func (c *Cluster) ManagedResources(ctx context.Context, namespace string) (rook.Resources, error) {
	var classes storagev1.StorageClassList
	observed, err := observe.Namespace(ctx, c.Client, namespace, snapshot.Snapshot{})
	err = errors.Join(err, c.Client.List(ctx, &classes, client.MatchingLabels{children.LabelNamespace: namespace}))
	for i := range classes.Items {
		observed.Rook = append(observed.Rook, &classes.Items[i])
	}
	return observed.Rook, err
}

// Restore creates the objects of a file that was saved from a cluster, each with its status.
func (c *Cluster) Restore(ctx context.Context, file string) error {
	var reader manifest.Reader
	if err := reader.Read(file); err != nil {
		return err
	}
	for _, document := range reader.Documents {
		object, status := document.Unstructured, document.Object["status"]
		object.SetResourceVersion("")
		object.SetUID("")
		if err := c.Client.Create(ctx, object); err != nil {
			return err
		}
		if status, has := status.(map[string]any); has && len(status) > 0 {
			object.Object["status"] = status
			if _, observed := status["observedGeneration"]; observed {
				status["observedGeneration"] = object.GetGeneration()
			}
			if err := c.Client.Status().Update(ctx, object); err != nil {
				return err
			}
		}
	}
	return nil
}
