package controllers

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/roost-operator/roost/internal/admission"
	"github.com/roost-operator/roost/internal/memory"
)

// +kubebuilder:webhookconfiguration:mutating=false,name=roost-operator
// +kubebuilder:webhook:name=storageclusters.roost-operator.io,path=/validate-storagecluster,serviceName=roost-operator-webhook,serviceNamespace=roost-system,mutating=false,failurePolicy=ignore,sideEffects=None,timeoutSeconds=10,groups=ocs.openshift.io,versions=v1,resources=storageclusters,verbs=create;update;delete,admissionReviewVersions=v1

const webhookPath = "/validate-storagecluster"

func (r *reconciler) serveWebhook(manager ctrl.Manager, options Options) error {
	if options.WebhookAddress == "" || options.WebhookAddress == "0" {
		return nil
	}
	host, digits, err := net.SplitHostPort(options.WebhookAddress)
	port, notANumber := strconv.Atoi(digits)
	if err != nil || notANumber != nil || port <= 0 {
		return fmt.Errorf("--webhook-bind-address is %q; use HOST:PORT or :PORT, or 0 for no webhook", options.WebhookAddress)
	}
	server := webhook.NewServer(webhook.Options{Host: host, Port: port, CertDir: options.WebhookCertDir})
	server.Register(webhookPath, &webhook.Admission{Handler: r})
	return errors.Join(manager.Add(server), manager.AddReadyzCheck("webhook", server.StartedChecker()))
}

// Handle fails open. Whatever it lets through, Reconcile still checks.
func (r *reconciler) Handle(ctx context.Context, request webhook.AdmissionRequest) webhook.AdmissionResponse {
	defer memory.Busy()()
	answer, err := r.review(ctx, request)
	switch {
	case err != nil:
		return webhook.Allowed("").WithWarnings("Roost could not check this now, and will do so in its status: " + strings.Join(strings.Fields(err.Error()), " "))
	case len(answer.Refusals) > 0:
		return webhook.Denied(strings.Join(answer.Refusals, "\n")).WithWarnings(answer.Warnings...)
	default:
		return webhook.Allowed("").WithWarnings(answer.Warnings...)
	}
}

func (r *reconciler) review(ctx context.Context, request webhook.AdmissionRequest) (_ admission.Answer, err error) {
	// The library would answer a panic with a refusal.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	stored, oldErr := decode(request.OldObject)
	subject, newErr := decode(request.Object)
	if err := errors.Join(oldErr, newErr); err != nil {
		return admission.Answer{}, err
	}
	deleting := request.Operation == admissionv1.Delete
	if deleting {
		subject = stored
	}
	// Roost's own finalizer needs no advice.
	if !r.manages(subject) || stored != nil && !deleting && stored.GetGeneration() == subject.GetGeneration() && len(stored.GetFinalizers()) != len(subject.GetFinalizers()) {
		return admission.Answer{}, nil
	}
	snapshot, err := r.fromCache(ctx, request.Namespace)
	if err = errors.Join(err, r.complete(ctx, request.Namespace, &snapshot, subject)); err != nil {
		return admission.Answer{}, err
	}
	if deleting {
		return admission.Delete(snapshot, stored), nil
	}
	snapshot = snapshot.WithClusters(subject)
	decided := r.decide(snapshot, subject)
	answer := admission.Apply(snapshot, stored, decided.asked, decided.decision)
	if len(answer.Refusals) == 0 && !ptr.Deref(request.DryRun, false) {
		decided.input, decided.answered = inputOf(snapshot, subject), time.Now()
		r.reviewed.Store(decided)
	}
	return answer, nil
}

func decode(raw runtime.RawExtension) (object *unstructured.Unstructured, err error) {
	if len(raw.Raw) > 0 {
		object = &unstructured.Unstructured{}
		err = object.UnmarshalJSON(raw.Raw)
		// As in the cache.
		object.SetManagedFields(nil)
	}
	return object, err
}
