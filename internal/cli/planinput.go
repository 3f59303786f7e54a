package cli

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// beforeAndAfter returns what there is now, and the files that override it.
func (in *input) beforeAndAfter(cmd *cobra.Command, against []string) (now, files snapshot.Snapshot, err error) {
	documents, err := in.read(cmd, in.files)
	if err = cmp.Or(in.options.Validate(), err); err != nil {
		return now, files, err
	}
	dumped, others := observe.Dumped(documents)
	saved, err := in.read(cmd, against)
	if err != nil {
		return now, files, err
	}
	// Without a dump, nodes and Rook's resources among the files can only be what there is now.
	if len(dumped)+len(against) == 0 && slices.ContainsFunc(others, observe.DescribesCluster) {
		isEdit := func(d manifest.Document) bool { return d.GroupVersionKind() == ocsv1.StorageClusterKind }
		saved = slices.DeleteFunc(slices.Clone(others), isEdit)
		others = slices.DeleteFunc(others, func(d manifest.Document) bool { return !isEdit(d) })
	}
	switch offline := len(dumped)+len(against)+len(saved) > 0; {
	case offline && *in.kube.Context != "":
		return now, files, errors.New(
			"--context names a cluster, and the files describe one too; leave out one of the two",
		)
	case offline:
		if now, err = in.savedState(cmd, dumped, saved); err == nil {
			files, err = in.gather(cmd, others, onlyNamespace(now))
		}
	default:
		now, files, err = in.liveState(cmd, others)
	}
	if err == nil && len(files.Clusters) == 0 {
		err = errors.New("the files have no StorageCluster to plan; give the edited one with -f")
	}
	return now, files, err
}

func (in *input) savedState(cmd *cobra.Command, dumped, saved []manifest.Document) (snapshot.Snapshot, error) {
	// The two lists were read apart, so their files are numbered alike.
	for i := range dumped {
		dumped[i].Input = -dumped[i].Input
	}
	return in.fromDocuments(cmd, slices.Concat(dumped, saved))
}

func (in *input) liveState(
	cmd *cobra.Command, documents []manifest.Document,
) (now, files snapshot.Snapshot, err error) {
	flagged := in.namespace
	reader, err := in.connect()
	if errors.Is(err, errNoKubeconfig) {
		err = errors.New("there is no kubeconfig; give a cluster with --kubeconfig, or a dump with --against")
	}
	if err != nil {
		return now, files, err
	}
	// As with kubectl apply, the context's namespace is only for a manifest that names none.
	usual := cmp.Or(in.namespace, "default")
	in.namespace = flagged
	if files, err = in.gather(cmd, documents, usual); err != nil || len(files.Clusters) == 0 {
		return now, files, err
	}
	namespace := files.Clusters[0].GetNamespace()
	if onlyNamespace(files) != namespace {
		namespace = ""
	}
	now, err = in.fromCluster(cmd, reader, namespace, files.Clusters...)
	return now, files, err
}
