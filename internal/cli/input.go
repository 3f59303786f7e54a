package cli

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"

	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/manifest"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/schema"
)

// input is where a verb reads from: files, or else a cluster.
type input struct {
	files                          []string
	recursive, allNamespaces       bool
	kubeconfig, context, namespace string
	timeout                        time.Duration
	options                        pipeline.Options
	// plainRook takes Rook's resources without a StorageCluster.
	plainRook bool
	// server is set once there is a connection.
	server discovery.ServerResourcesInterface
}

func (in *input) addFlags(cmd *cobra.Command) {
	in.addCommonFlags(cmd, "read this file or folder, or - for standard input, and no cluster; may be repeated")
	cmd.MarkFlagsMutuallyExclusive("filename", "context")
}

func (in *input) addCommonFlags(cmd *cobra.Command, filesUsage string) {
	flags := cmd.Flags()
	flags.StringArrayVarP(&in.files, "filename", "f", nil, filesUsage)
	flags.BoolVarP(&in.recursive, "recursive", "R", false, "also read the folders inside a folder")
	in.addClusterFlags(cmd)
	flags.StringVar(&in.options.CephImage, "ceph-image", "", "the operator's --ceph-image (default: the one in the status, else "+pipeline.DefaultCephImage+")")
	flags.StringVar((*string)(&in.options.AntiAffinity.Mode), "anti-affinity-mode", "", "the operator's flag of this name (default: the one in the status)")
	flags.StringVar(&in.options.AntiAffinity.TopologyKey, "anti-affinity-topology-key", "", "the operator's flag of this name (default: the one in the status)")
	cobra.CheckErr(cmd.MarkFlagFilename("filename", "yaml", "yml", "json"))
}

func (in *input) addClusterFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&in.namespace, "namespace", "n", "", "only this namespace, which objects in files get if they name none (default: the context's, else all)")
	flags.BoolVarP(&in.allNamespaces, "all-namespaces", "A", false, "every namespace, whatever the context says")
	flags.StringVar(&in.kubeconfig, "kubeconfig", "", "the kubeconfig file")
	flags.StringVar(&in.context, "context", "", "the kubeconfig context")
	flags.DurationVar(&in.timeout, "request-timeout", time.Minute, "how long to wait for each answer of the API server")
	cmd.MarkFlagsMutuallyExclusive("namespace", "all-namespaces")
}

// assessments reads the input, and gives all that Roost can say of each cluster in it.
func (in *input) assessments(cmd *cobra.Command, of func(pipeline.Snapshot, pipeline.Outcome) assess.Assessment) ([]assess.Assessment, error) {
	snapshot, outcomes, err := in.outcomes(cmd)
	var all []assess.Assessment
	for _, outcome := range outcomes {
		all = append(all, of(snapshot, outcome))
	}
	return all, err
}

// outcomes reads the input, and runs the pipeline on every StorageCluster.
func (in *input) outcomes(cmd *cobra.Command) (pipeline.Snapshot, []pipeline.Outcome, error) {
	snapshot, err := in.snapshot(cmd)
	if err != nil {
		return snapshot, nil, err
	}
	outcomes, err := in.run(cmd, &snapshot, snapshot.Clusters)
	if in.plainRook {
		outcomes = append(outcomes, slices.DeleteFunc(pipeline.PlainRook(snapshot), func(out pipeline.Outcome) bool { return in.elsewhere(out.Cluster) })...)
	}
	if err == nil && len(outcomes) == 0 {
		err = in.nothingFound()
	}
	return snapshot, outcomes, err
}

// run goes in order of namespace and name.
func (in *input) run(cmd *cobra.Command, snapshot *pipeline.Snapshot, clusters []*unstructured.Unstructured) ([]pipeline.Outcome, error) {
	var outcomes []pipeline.Outcome
	for _, cluster := range slices.SortedFunc(slices.Values(clusters), func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	}) {
		outcome := pipeline.Run(*snapshot, cluster, in.options.OrFromStatus(cluster))
		if len(in.files) > 0 && !outcome.TooLarge() {
			refusals, err := schema.Refusals(cmd.Context(), cluster)
			if err != nil {
				return nil, err
			}
			outcome.Refuse(refusals)
		}
		outcomes = append(outcomes, outcome)
		snapshot.LabelRacks(outcome)
	}
	return outcomes, nil
}

func (in *input) nothingFound() error {
	what := "StorageCluster"
	if in.plainRook {
		what += " or Rook resource"
	}
	switch {
	case len(in.files) > 0 && !in.plainRook:
		return fmt.Errorf("the input has no StorageCluster (apiVersion: ocs.openshift.io/v1) in %s; for Rook's own resources, use explain", cmp.Or(in.namespace, "any namespace"))
	case len(in.files) > 0:
		return fmt.Errorf("the input has no %s in %s", what, cmp.Or(in.namespace, "any namespace"))
	case in.namespace == "":
		return fmt.Errorf("this cluster has no %s; give one with -f", what)
	default:
		return fmt.Errorf("the namespace %s has no %s; -A looks in all of them", in.namespace, what)
	}
}

func (in *input) snapshot(cmd *cobra.Command) (pipeline.Snapshot, error) {
	if err := in.options.Validate(); err != nil {
		return pipeline.Snapshot{}, err
	}
	if len(in.files) == 0 {
		reader, err := in.connect()
		if err != nil {
			return pipeline.Snapshot{}, err
		}
		return in.fromCluster(cmd, reader, in.namespace)
	}
	documents, err := in.read(cmd, in.files)
	if err != nil {
		return pipeline.Snapshot{}, err
	}
	return in.fromDocuments(cmd, documents)
}

func (in *input) read(cmd *cobra.Command, paths []string) ([]manifest.Document, error) {
	reader := manifest.Reader{Stdin: cmd.InOrStdin(), Recursive: in.recursive}
	for _, path := range paths {
		if err := reader.Read(path); err != nil {
			return nil, err
		}
	}
	note(cmd, reader.Notes...)
	return reader.Documents, nil
}

// fromDocuments lays the other files over a dump, if there is one among them.
func (in *input) fromDocuments(cmd *cobra.Command, documents []manifest.Document) (pipeline.Snapshot, error) {
	dumped, others := observe.Dumped(documents)
	if len(dumped) == 0 {
		return in.gather(cmd, others, "default")
	}
	saved, err := in.gather(cmd, dumped, "default")
	if err != nil {
		return saved, err
	}
	files, err := in.gather(cmd, others, onlyNamespace(saved))
	return observe.Overlay(saved, files), err
}

// onlyNamespace is the one that a manifest without a namespace is meant for.
func onlyNamespace(snapshot pipeline.Snapshot) string {
	namespaces := sets.New[string]()
	for _, cluster := range snapshot.Clusters {
		namespaces.Insert(cluster.GetNamespace())
	}
	if len(namespaces) != 1 {
		return "default"
	}
	return sets.List(namespaces)[0]
}

func (in *input) gather(cmd *cobra.Command, documents []manifest.Document, namespace string) (pipeline.Snapshot, error) {
	snapshot, notes, err := observe.Documents(documents, cmp.Or(in.namespace, namespace))
	snapshot.Clusters = slices.DeleteFunc(snapshot.Clusters, func(c *unstructured.Unstructured) bool {
		if in.elsewhere(c) {
			notes = append(notes, fmt.Sprintf("skipped StorageCluster %s/%s, which is not in %s", c.GetNamespace(), c.GetName(), in.namespace))
		}
		return in.elsewhere(c)
	})
	note(cmd, notes...)
	return snapshot, err
}

func (in *input) elsewhere(o metav1.Object) bool {
	return in.namespace != "" && o.GetNamespace() != in.namespace
}

func note(cmd *cobra.Command, notes ...string) {
	for _, text := range notes {
		tell(cmd.ErrOrStderr(), "note: "+text)
	}
}
