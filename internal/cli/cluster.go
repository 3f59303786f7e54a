package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
)

// connect also takes the context's namespace, if no flag says otherwise.
func (in *input) connect() (client.Client, error) {
	log.SetLogger(logr.Discard())
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = in.kubeconfig
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: in.context})
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errNoKubeconfig
	} else if err != nil {
		return nil, err
	}
	config.Timeout = in.timeout
	raw, err := loader.RawConfig()
	if err != nil {
		return nil, err
	}
	if current := raw.Contexts[cmp.Or(in.context, raw.CurrentContext)]; current != nil && !in.allNamespaces {
		in.namespace = cmp.Or(in.namespace, current.Namespace)
	}
	if in.server, err = discovery.NewDiscoveryClientForConfig(config); err != nil {
		return nil, err
	}
	return client.New(config, client.Options{Scheme: observe.Scheme()})
}

var errNoKubeconfig = errors.New("there is no kubeconfig; give files with -f, or a cluster with --kubeconfig")

func (in *input) fromCluster(cmd *cobra.Command, reader client.Reader, namespace string, edits ...*unstructured.Unstructured) (pipeline.Snapshot, error) {
	snapshot, err := observe.Cluster(cmd.Context(), reader, namespace)
	if err == nil && len(snapshot.Clusters) == 0 && !in.plainRook && len(in.files) == 0 {
		if _, err := observe.StorageClusters(cmd.Context(), reader, namespace); meta.IsNoMatchError(err) {
			return snapshot, errors.New("this cluster has no StorageCluster CRD; install Roost, or give files with -f")
		}
	}
	if err != nil {
		return snapshot, err
	}
	for _, cluster := range snapshot.Clusters {
		if seen := spec.Status(cluster).ObservedGeneration; seen > 0 && seen < cluster.GetGeneration() {
			note(cmd, fmt.Sprintf("no operator has seen the last edit of %s/%s; if this lasts, see whether one runs with --controller-id=%q",
				cluster.GetNamespace(), cluster.GetName(), gate.ControllerOf(cluster)))
		}
	}
	if len(snapshot.ForbiddenKinds) > 0 {
		note(cmd, "you may not read Rook's "+text.List(snapshot.ForbiddenKinds)+", so they are shown as if there were none")
	}
	if snapshot.APIs, err = observe.APIs(in.server); err != nil {
		note(cmd, err.Error()+"; it is taken for unknown")
	}
	notes, err := observe.AddEverything(cmd.Context(), reader, namespace, &snapshot)
	more, failure := observe.AddSurroundings(cmd.Context(), reader, namespace, &snapshot, edits...)
	direct := func(context.Context, string) (client.Reader, error) { return reader, nil }
	ofCSI, unread := observe.AddWorkloads(cmd.Context(), direct, namespace, &snapshot)
	note(cmd, slices.Concat(notes, more, ofCSI)...)
	var unknown error
	if snapshot.CRDs, unknown = (&observe.CRDReader{Reader: reader}).Read(cmd.Context()); unknown != nil {
		note(cmd, unknown.Error()+"; it is taken for unknown")
	}
	return snapshot, errors.Join(err, failure, unread)
}
