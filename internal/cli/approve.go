package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/preview"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
)

// pending is a plan that one cluster holds.
type pending struct {
	out  pipeline.Outcome
	hold gate.Hold
}

func approveCommand(program string) *cobra.Command {
	var in input
	cmd := &cobra.Command{
		Use:   "approve [PLAN]",
		Short: "Show the plan that is held, and release it",
		Long: `Approve shows a change that the operator holds: the diff of Rook's resources,
the restarts and the harm. It then asks, and writes the plan's hash to the
StorageCluster's annotation ` + ocsv1.AnnotationApprove + `. That releases this
plan, once, and no other. Given the hash, it does not ask.`,
		Example: examples(program,
			"# Look, and then answer", "approve -n openshift-storage", "",
			"# Only look, at every cluster", "approve -A --dry-run", "",
			"# Release a plan that you have seen", "approve -n openshift-storage p3f9c2a71be04"),
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	in.addClusterFlags(cmd)
	yes := cmd.Flags().BoolP("yes", "y", false, "do not ask; only one cluster may have a plan")
	dryRun := cmd.Flags().Bool("dry-run", false, "show what is held, also what only waits for its turn, and write nothing")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		snapshot, outcomes, err := in.outcomes(cmd)
		if err != nil {
			return err
		}
		plans, err := choosePlans(snapshot, outcomes, strings.Join(args, ""), *dryRun)
		switch {
		case err != nil:
			return err
		case len(plans) == 0:
			return explainNothing(cmd, snapshot, outcomes)
		case len(plans) > 1 && *yes && !*dryRun:
			return fmt.Errorf("%d clusters hold a plan; name one with -n, or leave out --yes", len(plans))
		}
		answers := bufio.NewReader(cmd.InOrStdin())
		for _, p := range plans {
			if err := p.show(cmd, snapshot); err != nil {
				return err
			}
			if *dryRun {
				continue
			}
			if err = p.checkOperatorAgrees(); err == nil && !*yes && len(args) == 0 {
				err = p.confirm(cmd, answers)
			}
			if err == nil {
				err = in.approve(cmd, p)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

var awaitApproval = []finding.Reason{finding.ApprovalRequired, finding.TakeoverPending, finding.NotHealthy}

// choosePlans takes one plan of each cluster, since releasing it changes the next.
func choosePlans(snapshot pipeline.Snapshot, outcomes []pipeline.Outcome, named string, all bool) ([]pending, error) {
	var plans []pending
	var others []string
	for _, out := range outcomes {
		for _, hold := range gate.Foresee(snapshot, out).Holds {
			if hold.Plan != "" {
				others = append(others, hold.Plan)
			}
			if named == "" && (all || slices.Contains(awaitApproval, hold.Why.Reason)) || named != "" && hold.Plan == named {
				if plans = append(plans, pending{out, hold}); !all {
					break
				}
			}
		}
	}
	if named != "" && len(plans) == 0 {
		return nil, fmt.Errorf("%q is not the hash of a plan that is held, which changes with the plan; held now: %s", named, cmp.Or(text.List(others), "none"))
	}
	return plans, nil
}

func explainNothing(cmd *cobra.Command, snapshot pipeline.Snapshot, outcomes []pipeline.Outcome) error {
	s := newScreen(cmd.OutOrStdout())
	for _, out := range outcomes {
		s.item(0, bold, "%s: there is no plan to approve.", subjectOf(out))
		if out.Children == nil {
			s.say(2, plain, "The spec has an error, which no approval mends. \"roost check\" shows it.")
		}
		for _, hold := range gate.Foresee(snapshot, out).Holds {
			s.say(2, plain, "%s", hold.Why.Message)
		}
	}
	_, err := io.WriteString(cmd.OutOrStdout(), s.String())
	return err
}

func (p pending) show(cmd *cobra.Command, snapshot pipeline.Snapshot) error {
	shown, err := preview.OfHold(snapshot, p.hold)
	if err != nil {
		return err
	}
	s := newScreen(cmd.OutOrStdout())
	s.item(0, bold, "%s: %s", subjectOf(p.out), p.hold.Why.Message)
	s.plan(shown, p.hold.Outcome)
	_, err = io.WriteString(cmd.OutOrStdout(), s.String()+"\n")
	return err
}

// checkOperatorAgrees refuses to show one plan and write an approval that the operator would take for none.
func (p pending) checkOperatorAgrees() error {
	var theirs []string
	for _, change := range spec.Held(p.out.Raw) {
		if change.Plan != "" {
			theirs = append(theirs, change.Plan)
		}
	}
	if len(theirs) == 0 || slices.Contains(theirs, p.hold.Plan) {
		return nil
	}
	return fmt.Errorf("this plan is %s and the operator holds %s; if that lasts, use the roost of the operator's version, as a user who may list pods and volumes",
		p.hold.Plan, text.List(theirs))
}

func (p pending) confirm(cmd *cobra.Command, answers *bufio.Reader) error {
	cmd.PrintErrf("Approve plan %s? Type yes: ", p.hold.Plan)
	answer, _ := answers.ReadString('\n') // no answer is a no
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer == "yes" || answer == "y" {
		return nil
	}
	cmd.PrintErrln()
	return errors.New("not approved; to approve it without a question: roost approve -n " + p.out.Cluster.Namespace + " " + p.hold.Plan)
}

func (in *input) approve(cmd *cobra.Command, p pending) error {
	writer, err := in.connect()
	if err != nil {
		return err
	}
	approved := p.out.Raw.DeepCopy()
	approved.SetAnnotations(labels.Merge(approved.GetAnnotations(), labels.Set{ocsv1.AnnotationApprove: p.hold.Plan}))
	if err := writer.Patch(cmd.Context(), approved, client.MergeFrom(p.out.Raw), client.FieldOwner("roost-approve")); err != nil {
		return fmt.Errorf("writing the approval: %w", err)
	}
	if p.out.Orders.Paused {
		note(cmd, "this cluster is paused, so the plan waits until that ends")
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Approved plan %s of %s.\n", p.hold.Plan, subjectOf(p.out))
	return err
}
