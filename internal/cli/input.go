package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/roost-operator/roost/internal/manifest"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/schema"
	"github.com/roost-operator/roost/pkg/rook"
)

// input is where a verb reads from: files, or else a cluster.
type input struct {
	files                          []string
	recursive, allNamespaces       bool
	kubeconfig, context, namespace string
	timeout                        time.Duration
	options                        pipeline.Options
}

func (in *input) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVarP(&in.files, "filename", "f", nil, "read this file or folder, or - for standard input, and no cluster; may be repeated")
	flags.BoolVarP(&in.recursive, "recursive", "R", false, "also read the folders inside a folder")
	flags.StringVarP(&in.namespace, "namespace", "n", "", "only this namespace, which objects in files get if they name none (default: the context's, else all)")
	flags.BoolVarP(&in.allNamespaces, "all-namespaces", "A", false, "every namespace, whatever the context says")
	flags.StringVar(&in.kubeconfig, "kubeconfig", "", "the kubeconfig file")
	flags.StringVar(&in.context, "context", "", "the kubeconfig context")
	flags.DurationVar(&in.timeout, "request-timeout", time.Minute, "how long to wait for each answer of the API server")
	flags.StringVar(&in.options.CephImage, "ceph-image", "", "the operator's --ceph-image (default: the one in the status, else "+pipeline.DefaultCephImage+")")
	flags.StringVar((*string)(&in.options.AntiAffinity.Mode), "anti-affinity-mode", "", "the operator's flag of this name (default: the one in the status)")
	flags.StringVar(&in.options.AntiAffinity.TopologyKey, "anti-affinity-topology-key", "", "the operator's flag of this name (default: the one in the status)")
	cmd.MarkFlagsMutuallyExclusive("namespace", "all-namespaces")
	cmd.MarkFlagsMutuallyExclusive("filename", "context")
	cobra.CheckErr(cmd.MarkFlagFilename("filename", "yaml", "yml", "json"))
}

// outcomes runs the pipeline on every StorageCluster, in order of namespace and name.
func (in *input) outcomes(cmd *cobra.Command) ([]pipeline.Outcome, error) {
	if err := in.options.Validate(); err != nil {
		return nil, err
	}
	read := in.fromCluster
	if len(in.files) > 0 {
		read = in.fromFiles
	}
	snapshot, err := read(cmd)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(snapshot.Clusters, func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	var outcomes []pipeline.Outcome
	for _, cluster := range snapshot.Clusters {
		outcome := pipeline.Run(snapshot, cluster, in.options.OrFromStatus(cluster))
		if len(in.files) > 0 {
			refusals, err := schema.Refusals(cmd.Context(), cluster)
			if err != nil {
				return nil, err
			}
			outcome.Refuse(refusals)
		}
		outcomes = append(outcomes, outcome)
		// The operator labels a node once, for whichever cluster needs it first.
		for i := range snapshot.Nodes {
			if rack, assigned := outcome.Topology.NewRacks[snapshot.Nodes[i].Name]; assigned {
				metav1.SetMetaDataLabel(&snapshot.Nodes[i].ObjectMeta, rook.LabelRack, rack)
			}
		}
	}
	return outcomes, nil
}

func (in *input) fromFiles(cmd *cobra.Command) (pipeline.Snapshot, error) {
	reader := manifest.Reader{Stdin: cmd.InOrStdin(), Recursive: in.recursive}
	for _, path := range in.files {
		if err := reader.Read(path); err != nil {
			return pipeline.Snapshot{}, err
		}
	}
	snapshot, notes, err := observe.Documents(reader.Documents, cmp.Or(in.namespace, "default"))
	snapshot.Clusters = slices.DeleteFunc(snapshot.Clusters, func(c *unstructured.Unstructured) bool {
		elsewhere := in.namespace != "" && c.GetNamespace() != in.namespace
		if elsewhere {
			notes = append(notes, fmt.Sprintf("skipped StorageCluster %s/%s, which is not in %s", c.GetNamespace(), c.GetName(), in.namespace))
		}
		return elsewhere
	})
	for _, note := range append(reader.Notes, notes...) {
		cmd.PrintErrln("note:", printable(note))
	}
	if err == nil && len(snapshot.Clusters) == 0 {
		err = fmt.Errorf("the input has no StorageCluster (apiVersion: ocs.openshift.io/v1) in %s", cmp.Or(in.namespace, "any namespace"))
	}
	return snapshot, err
}

func (in *input) fromCluster(cmd *cobra.Command) (pipeline.Snapshot, error) {
	log.SetLogger(logr.Discard())
	reader, namespace, err := in.connect()
	if clientcmd.IsEmptyConfig(err) {
		err = errors.New("there is no kubeconfig; give files with -f, or a cluster with --kubeconfig")
	}
	if err != nil {
		return pipeline.Snapshot{}, err
	}
	snapshot, err := observe.Cluster(cmd.Context(), reader, namespace)
	switch {
	case meta.IsNoMatchError(err):
		err = errors.New("this cluster has no StorageCluster CRD; install Roost, or give files with -f")
	case err != nil || len(snapshot.Clusters) > 0:
	case namespace == "":
		err = errors.New("this cluster has no StorageCluster; give one with -f")
	default:
		err = fmt.Errorf("the namespace %s has no StorageCluster; -A looks in all of them", namespace)
	}
	return snapshot, err
}

func (in *input) connect() (reader client.Reader, namespace string, err error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = in.kubeconfig
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: in.context})
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, "", err
	}
	config.Timeout = in.timeout
	raw, err := loader.RawConfig()
	if err != nil {
		return nil, "", err
	}
	if context := raw.Contexts[cmp.Or(in.context, raw.CurrentContext)]; context != nil && !in.allNamespaces {
		namespace = context.Namespace
	}
	reader, err = client.New(config, client.Options{Scheme: observe.Scheme()})
	return reader, cmp.Or(in.namespace, namespace), err
}
