package cli

import (
	"github.com/spf13/cobra"

	"github.com/roost-operator/roost/internal/cli/dump"
)

func dumpCommand(program string) *cobra.Command {
	in := input{plainRook: true}
	cmd := &cobra.Command{
		Use:   "dump",
		Short: "Save what the other verbs need, without secrets",
		Long: `Dump prints one file that every other verb reads with -f. It has the
StorageClusters, Rook's resources, the nodes, StorageClasses, volumes and pods,
each cut down to what scheduling depends on. It shows only the values that are
known not to be secrets. Names and labels stay, those of other pods too.`,
		Example: examples(program, "dump -n openshift-storage > dump.yaml",
			"whatif -f dump.yaml --drain node-a"),
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	in.addFlags(cmd)
	output := addFormatFlag(cmd, formatYAML, formatJSON)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		observed, err := in.snapshot(cmd)
		if err != nil {
			return err
		}
		if len(observed.Clusters)+len(observed.Rook) == 0 {
			note(cmd, "there is no StorageCluster or Rook resource here, so the dump has only the nodes and what is "+
				"on them")
		}
		objects, err := dump.Objects(observed)
		if err != nil {
			return err
		}
		return printObjects(cmd.OutOrStdout(), output, objects)
	}
	return cmd
}
