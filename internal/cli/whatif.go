package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/internal/whatif"
	"github.com/roost-operator/roost/pkg/finding"
)

type clusterWhatIf struct {
	subject
	whatif.Result
}

func whatifCommand(program string) *cobra.Command {
	in := input{plainRook: true}
	cmd := &cobra.Command{
		Use:   "whatif --drain NODE | --lose LABEL=VALUE | --taint TAINT",
		Short: "Show what survives a drain, a lost domain or a new taint",
		Long: `Whatif tells whether the mons keep their quorum and each pool its minimum of
copies, which daemons move and where, and which have nowhere to go. It exits 1
if Ceph would stop. Flags may be combined and repeated, and all happen at once.
Each takes a node's name or LABEL=VALUE; zone, rack, region and host are short
for their usual labels.`,
		Example: examples(program, "whatif --drain node-a", "whatif --lose topology.kubernetes.io/zone=zone-a",
			"whatif --taint infra=yes:NoExecute --on zone=zone-b -f dump.yaml"),
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	in.addFlags(cmd)
	output := addFormatFlag(cmd, formatText, formatJSON, formatYAML)
	var scenario whatif.Scenario
	flags := cmd.Flags()
	flags.StringSliceVar(&scenario.Drain, "drain", nil, "cordon these nodes and evict their pods")
	flags.StringSliceVar(&scenario.Lose, "lose", nil, "make these nodes unreachable")
	taints := flags.StringArray("taint", nil, "add this taint, written KEY=VALUE:EFFECT")
	flags.StringSliceVar(&scenario.On, "on", nil, "the nodes to taint (default: all)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		for _, written := range *taints {
			taint, err := whatif.ParseTaint(written)
			if err != nil {
				return err
			}
			scenario.Taints = append(scenario.Taints, taint)
		}
		switch {
		case len(scenario.On) > 0 && len(scenario.Taints) == 0:
			return errors.New("--on says where --taint goes, and there is no --taint")
		case len(scenario.Drain)+len(scenario.Lose)+len(scenario.Taints) == 0:
			return errors.New("say what happens, with --drain, --lose or --taint")
		}
		snapshot, outcomes, err := in.outcomes(cmd)
		if err != nil {
			return err
		}
		if snapshot.NodesUnknown {
			return fit.ErrNoNodes
		}
		return printWhatIfs(cmd, output, snapshot, outcomes, scenario)
	}
	return cmd
}

func printWhatIfs(cmd *cobra.Command, output *format, snapshot pipeline.Snapshot, outcomes []pipeline.Outcome, scenario whatif.Scenario) error {
	all, results, screen := findings{}, []clusterWhatIf{}, newScreen(cmd.OutOrStdout())
	for _, out := range outcomes {
		site := fit.NewSite(snapshot, out)
		// With no Ceph to ask about, the errors say why.
		found := slices.DeleteFunc(slices.Clone(out.Findings), func(f finding.Finding) bool { return f.Severity != finding.Error })
		switch {
		case out.Waiting:
			continue
		case site.Subject.Cluster() != nil && site.Subject.Cluster().Spec.External.Enable:
			return fmt.Errorf("the Ceph of the namespace %s is external, so its mons and OSDs are on no node here", out.Cluster.Namespace)
		case site.Subject.Cluster() != nil:
			result, err := whatif.Run(site, scenario)
			if err != nil {
				return err
			}
			found, results = result.Findings, append(results, clusterWhatIf{subjectOf(out), result})
			screen.whatIf(result)
		case out.PlainRook:
			return fmt.Errorf("the namespace %s has Rook resources and no CephCluster; add it with -f", out.Cluster.Namespace)
		}
		all.add(subjectOf(out), found)
		screen.gap()
		screen.findings(subjectOf(out), found)
	}
	return cmp.Or(output.print(cmd.OutOrStdout(), screen, struct {
		Results  []clusterWhatIf `json:"results"`
		Findings findings        `json:"findings"`
	}{results, all}), all.verdict(finding.Error))
}

func (s *screen) whatIf(r whatif.Result) {
	s.gap()
	s.item(0, bold, "This touches %s: %s", text.Count(len(r.Nodes), "node"), text.List(r.Nodes))
	s.gap()
	const row, nameWidth = "%-*s %5v %7v %8v %6v  %s", 40
	s.verbatim(0, faint, fmt.Sprintf(row, nameWidth, "UP", "SIZE", "NEEDED", "AT ONCE", "LATER", "OUTCOME"))
	r.Quorum.Name = "mon quorum"
	for _, v := range append([]whatif.Survival{r.Quorum}, r.Pools...) {
		look := cmp.Or(map[whatif.Outcome]style{whatif.Survives: green, whatif.Stops: red}[v.Outcome], yellow)
		if len(v.Name) > nameWidth {
			s.say(0, look, "%s", v.Name)
			v.Name = ""
		}
		s.verbatim(0, look, fmt.Sprintf(row, nameWidth, v.Name, v.Size, v.Needed, v.AtOnce, v.AfterMoves, v.Outcome))
	}
	stuck := func(d fit.Daemon) bool { return d.State == fit.Pending }
	if len(r.Moves) == 0 {
		s.gap()
		s.say(0, bold, "No daemon loses its node.")
	}
	s.daemons("Move", bold, slices.DeleteFunc(slices.Clone(r.Moves), stuck))
	s.daemons("Nowhere to go", red, slices.DeleteFunc(slices.Clone(r.Moves), func(d fit.Daemon) bool { return !stuck(d) }))
	s.daemons("Rook tries to replace mons after ten minutes or more", bold, r.Replacements)
	s.assumed(r.Assumed)
}
