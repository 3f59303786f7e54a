package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/cli/explain"
	"github.com/roost-operator/roost/internal/cli/page"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

var explainable = catalog.Kinds(func(*catalog.Daemon) bool { return true })

// shortID is what follows the kind in the name of a mon, a mgr or an OSD. Other daemons may have any text there.
var shortID = regexp.MustCompile(`^([a-z]{1,2}|\d+)$`)

func explainCommand(program string) *cobra.Command {
	in := input{plainRook: true}
	cmd := &cobra.Command{
		Use:   "explain [DAEMON]",
		Short: "Show each pod's final rules, their sources, and the nodes it fits",
		Long: `Explain prints the rules that each pod ends up with after Rook's merging, the
field, default or behaviour of Rook behind each, and the nodes that the pod fits.
It also takes plain Rook resources, without a StorageCluster.`,
		Example: examples(program,
			"# Why no mon runs on a node", "explain mon --node worker-5", "",
			"# The duplicates in a plain Rook cluster", "explain -f cephcluster.yaml", "",
			"# A map of domains, nodes and daemons", "explain -o html > map.html"),
		Args: cobra.MaximumNArgs(1),
	}
	for _, kind := range explainable {
		cmd.ValidArgs = append(cmd.ValidArgs, string(kind))
	}
	in.addFlags(cmd)
	output := addFormatFlag(cmd, formatText, formatJSON, formatYAML, formatHTML)
	var question explain.Question
	cmd.Flags().StringVar(&question.Node, "node", "", "say what keeps each pod off this node")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if question.Daemon, err = daemonIn(args); err != nil {
			return err
		}
		if question.Node != "" && output.name == formatHTML {
			return errors.New("--node does not go with -o html; click the node in the page instead")
		}
		assessments, err := in.assessments(cmd, assess.OrDraft)
		if err != nil {
			return err
		}
		return printExplanations(cmd, output, assessments, question)
	}
	return cmd
}

func daemonIn(args []string) (daemon.Kind, error) {
	if len(args) == 0 {
		return "", nil
	}
	for _, e := range catalog.Daemons {
		if args[0] == string(e.Kind) || args[0] != "" && (args[0] == string(e.Key) || args[0] == e.App) {
			return e.Kind, nil
		}
	}
	// What the other verbs print, such as mon-a or osd#1, stands for its kind.
	for _, e := range catalog.Daemons {
		rest, isNamed := strings.CutPrefix(strings.Replace(args[0], "#", "-", 1), string(e.Kind)+"-")
		anyID := e.Service != nil || e.Kind.IsCSI() || e.Kind.PerNode()
		if isNamed && rest != "" && (anyID || e.Need > 0 && shortID.MatchString(rest)) {
			return e.Kind, nil
		}
	}
	if nearest, found := text.Nearest(args[0], explainable); found {
		return "", fmt.Errorf("there is no daemon %q; did you mean %s?", args[0], nearest)
	}
	return "", fmt.Errorf(
		"there is no daemon %q; name a kind such as mon, mgr, osd, osd-prepare or mds, and give each file its own -f",
		args[0],
	)
}

func printExplanations(
	cmd *cobra.Command, output *format, assessments []assess.Assessment, question explain.Question,
) error {
	all := findings{}
	pods := []explain.Pod{}
	screen := newScreen(cmd.OutOrStdout())
	var clusters []page.Cluster
	for _, a := range assessments {
		if question.Node != "" {
			if err := a.Model.CheckNode(question.Node); err != nil {
				return err
			}
		}
		about := subjectOf(a.Model.State)
		own := explain.Pods(a, question)
		// Errors decide the exit status, so they show whichever daemon they are about.
		a.Findings = slices.DeleteFunc(a.Findings, func(f finding.Finding) bool {
			return question.Daemon != "" && f.Daemon != "" && f.Daemon != question.Daemon && f.Severity != finding.Error
		})
		if len(own) == 0 && a.Model.Resources != nil {
			note(cmd, fmt.Sprintf("%s has no %s pod", about, cmp.Or(question.Daemon, "Ceph")))
		}
		all.add(about, a.Findings)
		pods = append(pods, own...)
		screen.pods(own, len(a.Model.Nodes.Items))
		screen.gap()
		screen.findings(about, a.Findings)
		if output.name == formatHTML {
			clusters = append(clusters, page.Of(about.String(), a, own))
		}
	}
	if output.name == formatHTML {
		return cmp.Or(page.Write(cmd.OutOrStdout(), clusters), all.failOn(finding.Error))
	}
	return cmp.Or(output.print(cmd.OutOrStdout(), screen, struct {
		Pods     []explain.Pod `json:"pods"`
		Findings findings      `json:"findings"`
	}{pods, all}), all.failOn(finding.Error))
}

// pods shows the replicas of a device set as one, since they have the same rules.
func (s *screen) pods(pods []explain.Pod, nodes int) {
	for _, section := range explain.Sections(pods) {
		pod := section.Pod
		s.gap()
		s.item(0, bold, "%s: %s", section.Title, section.Summary)
		if pod.Node != nil {
			s.nodeAnswer(pod)
			continue
		}
		for _, rule := range pod.Rules {
			s.item(2, plain, "%s", rule.Rule)
			s.item(6, faint, "from %s", rule.Source)
		}
		switch {
		case pod.EligibleNodes == nil:
		case len(pod.EligibleNodes) == 0:
			s.paragraph(2, red, "Fits none of %s.", text.Count(nodes, "node"))
		default:
			s.item(2, green, "Fits %d of %s: %s.", len(pod.EligibleNodes), text.Count(nodes, "node"),
				text.List(pod.EligibleNodes))
		}
		s.replicas(pod.Replicas)
	}
}

func (s *screen) replicas(replicas []fit.Daemon) {
	byState := map[fit.State][]string{}
	for _, d := range replicas {
		name := d.Node
		if !d.New && !d.Daemon.PerNode() || d.Node == "" {
			name = strings.TrimSuffix(d.Name+" on "+d.Node, " on ")
		}
		byState[d.State] = append(byState[d.State], name)
	}
	if names := byState[fit.Running]; len(names) > 0 {
		s.item(2, plain, "Running: %s.", text.List(names))
	}
	if names := byState[fit.Expected]; len(names) > 0 {
		s.item(2, plain, "One possible placement: %s.", text.List(names))
	}
	if names := byState[fit.Pending]; len(names) > 0 {
		s.item(2, red, "Without a node: %s.", text.List(names))
	}
}

func (s *screen) nodeAnswer(pod explain.Pod) {
	answer := pod.Node
	if !answer.Fits {
		s.paragraph(2, red, "Not on %s, which", answer.Name)
		s.causes(answer.Causes)
		return
	}
	s.paragraph(2, green, "Its rules allow %s.", answer.Name)
	var shown [][]fit.Cause
	names := slices.SortedFunc(maps.Keys(answer.Replicas), rook.CompareNames)
	for _, name := range names {
		same := func(other []fit.Cause) bool { return reflect.DeepEqual(other, answer.Replicas[name]) }
		if len(answer.Replicas[name]) == 0 || slices.ContainsFunc(shown, same) || len(shown) == maxRows {
			continue
		}
		shown = append(shown, answer.Replicas[name])
		s.item(2, yellow, "With the other pods where they are, not for %s: the node",
			text.List(slices.DeleteFunc(slices.Clone(names), func(n string) bool { return !same(answer.Replicas[n]) })))
		s.causes(answer.Replicas[name])
	}
}

func (s *screen) causes(causes []fit.Cause) {
	for _, cause := range causes {
		s.item(4, plain, "%s", cause.Message)
		if cause.Source != "" {
			s.item(8, faint, "from %s", cause.Source)
		} else if cause.Field != "" {
			s.item(8, faint, "see %s", cause.Field)
		}
	}
}
