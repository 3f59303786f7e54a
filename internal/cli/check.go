package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/finding"
)

// clusterFinding is a finding in JSON output, which may cover several StorageClusters.
type clusterFinding struct {
	Namespace      string `json:"namespace"`
	StorageCluster string `json:"storagecluster"`
	finding.Finding
}

func checkCommand(program string) *cobra.Command {
	var in input
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Report errors, duplicates and rules that have no effect",
		Long: `Check prints what Roost has to say about each StorageCluster. With an error
finding it exits 1, and the operator would leave Ceph as it is.`,
		Example: examples(program,
			"# A manifest by itself", "check -f storagecluster.yaml", "",
			"# A manifest against the real nodes", "kubectl get nodes -o yaml | check -f storagecluster.yaml -f -", "",
			"# What is in the cluster now", "check -n openshift-storage -o json"),
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	in.addFlags(cmd)
	output := addFormatFlag(cmd, formatText, formatJSON, formatYAML)
	strict := cmd.Flags().Bool("strict", false, "exit 1 on warnings too")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		outcomes, err := in.outcomes(cmd)
		if err != nil {
			return err
		}
		if err := printFindings(cmd.OutOrStdout(), output, outcomes); err != nil {
			return err
		}
		if *strict {
			return verdict(outcomes, finding.Error, finding.Warning)
		}
		return verdict(outcomes, finding.Error)
	}
	return cmd
}

func printFindings(out io.Writer, output *format, outcomes []pipeline.Outcome) error {
	var sections []string
	findings := []clusterFinding{}
	for _, outcome := range outcomes {
		sections = append(sections, describeFindings(outcome))
		for _, f := range outcome.Findings {
			findings = append(findings, clusterFinding{outcome.Cluster.Namespace, outcome.Cluster.Name, f})
		}
	}
	if output.name == formatText {
		_, err := io.WriteString(out, strings.Join(sections, "\n"))
		return err
	}
	return output.encode(out, map[string][]clusterFinding{"findings": findings})
}
