package gate

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/fields"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// Hold is a change that waits.
type Hold struct {
	Source ocsv1.ChangeSource
	// Why says what it waits for, and Harms what it would do.
	Why   finding.Finding
	Harms finding.List
	// Plan is the hash that an approval names. It is empty if none would help.
	Plan             string
	Fields, Restarts []string
	// Release is the words of the command that releases it, if there is one.
	Release []string

	// Outcome has the children before the change as Live, and those after it as Children. Remove are the ones that it deletes.
	Outcome pipeline.Outcome
	Remove  rook.Children
	// Before is the StorageCluster without the change.
	Before *unstructured.Unstructured
}

// Reason is the gravest reason for the wait.
func (h Hold) Reason() finding.Reason {
	if len(h.Harms) > 0 && h.Why.Reason == finding.ApprovalRequired {
		return h.Harms[0].Reason
	}
	return h.Why.Reason
}

// Status is the hold as a StorageCluster's status has it.
func (h Hold) Status() ocsv1.HeldChange {
	message := []string{h.Why.Message}
	for _, harm := range h.Harms {
		message = append(message, harm.Message)
	}
	return ocsv1.HeldChange{
		Source: h.Source, Reason: string(h.Reason()), Plan: h.Plan, Fields: h.Fields, Restarts: h.Restarts,
		Message: strings.Join(message, " "), Release: shellescape.QuoteCommand(h.Release),
	}
}

// Waiting returns the hold with what it waits for, and the command that ends the wait.
func (h Hold) Waiting(why finding.Finding, release []string) Hold {
	h.Why, h.Release = why, release
	h.Why.Fix = text.Command(release)
	return h
}

// Annotate is the command that sets an annotation on a StorageCluster or, given "KEY-", removes one.
func Annotate(cluster *ocsv1.StorageCluster, annotation string) []string {
	return []string{"kubectl", "-n", cluster.Namespace, "annotate", "--overwrite", "storagecluster", cluster.Name, annotation}
}

func (j *judge) hold(source ocsv1.ChangeSource, s step) Hold {
	h := Hold{
		Source: source, Harms: s.harms, Fields: heldFields(s.from.spec, s.to.spec), Restarts: s.restarts(),
		Outcome: s.outcome, Remove: j.dropped(s.from, s.to), Before: fields.WithSpec(j.asked.Raw, s.from.spec),
	}
	if s.refusal != nil {
		h.Why, h.Harms = *s.refusal, slices.DeleteFunc(slices.Clone(s.harms), func(harm finding.Finding) bool { return harm == *s.refusal })
		h.Why.Message = h.subject() + " is held, and cannot be approved as it is. " + h.Why.Message
	} else {
		h.Plan = j.planHash(s)
	}
	return h
}

func (j *judge) approves(h Hold) bool { return h.Plan != "" && h.Plan == j.asked.Orders.Approved }

// planHash changes with anything that the plan writes, and with the kinds of harm that it does. It does not change
// when the safe part of an edit has gone through, so "roost plan" can tell it before the edit is applied.
func (j *judge) planHash(s step) string {
	harms := sets.New[string]()
	for _, harm := range s.harms {
		harms.Insert(fmt.Sprint(harm.Reason, harm.Daemon))
	}
	cluster := j.asked.Cluster
	data, _ := json.Marshal([]any{cluster.Namespace, cluster.Name, s.from.approval, hashes(s.from.children), hashes(s.to.children), sets.List(harms)}) // only text
	sum := sha256.Sum256(data)
	// The letter keeps YAML from reading a hash as a number.
	return "p" + hex.EncodeToString(sum[:6])
}

func (j *judge) approvalOf(h Hold) []string {
	return Annotate(j.asked.Cluster, ocsv1.AnnotationApprove+"="+h.Plan)
}

func (j *judge) awaitingApproval(h Hold) Hold {
	if h.Plan == "" {
		return h
	}
	reason, field, because := finding.ApprovalRequired, "spec.rollout.strategy", "the rollout strategy is Manual"
	if len(h.Harms) > 0 {
		field, because = append(slices.Clone(h.Fields), "spec")[0], "it would do harm"
	}
	if h.Source == ocsv1.SourceTakeover {
		reason, field, because = finding.TakeoverPending, spec.AnnotationPath(ocsv1.AnnotationApprove), "Roost changes nothing of a Ceph that ocs-operator made unless you say so"
	}
	why := finding.New(finding.Warning, reason, field, "%s is held as plan %s, because %s. \"roost approve -n %s\" shows it and releases it.",
		h.subject(), h.Plan, because, j.asked.Cluster.Namespace)
	if reason == finding.ApprovalRequired && !j.manual() && !slices.ContainsFunc(h.Harms, func(f finding.Finding) bool { return f.Reason != finding.WouldStrand }) {
		why.Message += " It needs no approval once nothing would be stranded."
	}
	return h.Waiting(why, j.approvalOf(h))
}

// subject starts a sentence about the change.
func (h Hold) subject() string {
	subject := "A change that comes from the operator"
	switch {
	case h.Source == ocsv1.SourceTakeover:
		subject = "The takeover"
	case len(h.Fields) > 0:
		subject = "The edit of " + text.List(h.Fields)
	case h.Source == ocsv1.SourceEdit:
		subject = "The spec"
	}
	var effects []string
	if was, now := h.Outcome.Live.Cluster(), h.Outcome.Children.Cluster(); was != nil && was.Spec.CephVersion.Image != now.Spec.CephVersion.Image {
		effects = append(effects, "taking Ceph from "+was.Spec.CephVersion.Image+" to "+now.Spec.CephVersion.Image)
	}
	if len(h.Restarts) > 0 {
		effects = append(effects, "restarting "+strings.Join(h.Restarts, ", "))
	}
	if len(effects) > 0 {
		subject += " (" + strings.Join(effects, ", and ") + ")"
	}
	return subject
}
