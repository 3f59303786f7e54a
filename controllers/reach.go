package controllers

import (
	"context"
	"fmt"
	"slices"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	authorization "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
)

const reachResync = 15 * time.Second

// reach is those of the named namespaces in which the operator has its role. One without it, such as a deleted one, would keep the cache from ever starting.
type reach struct {
	reviews        authorization.SelfSubjectAccessReviewInterface
	named, reached []string
}

func newReach(ctx context.Context, config *rest.Config, named []string) (*reach, error) {
	api, err := authorization.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	r := &reach{reviews: api.SelfSubjectAccessReviews(), named: named}
	granted, err := r.ask(ctx)
	for _, namespace := range named {
		if err == nil && !slices.Contains(granted, namespace) {
			ctrl.Log.Error(nil, "Cannot manage a namespace until it exists and binds the role "+account+"-watched", "namespace", namespace)
		}
	}
	r.reached = r.orAll(granted)
	return r, err
}

// orAll waits for all of them where it has none: OLM grants them only once the pod is up, and no name would mean every namespace.
func (r *reach) orAll(granted []string) []string {
	if len(granted) == 0 {
		return r.named
	}
	return granted
}

func (r *reach) ask(ctx context.Context) (reached []string, err error) {
	for _, namespace := range r.named {
		review, err := r.reviews.Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
			ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "patch", Group: "apps", Resource: "deployments"},
		}}, metav1.CreateOptions{})
		if err != nil {
			return nil, fmt.Errorf("asking for the operator's rights in %s: %w", namespace, err)
		}
		if review.Status.Allowed {
			reached = append(reached, namespace)
		}
	}
	return reached, nil
}

// Start ends the operator when the namespaces change, since a cache cannot. Its pod then starts again.
func (r *reach) Start(ctx context.Context) (changed error) {
	_ = wait.PollUntilContextCancel(ctx, reachResync, false, func(ctx context.Context) (bool, error) { // it fails only when the operator stops
		if now, err := r.ask(ctx); err == nil && !slices.Equal(r.orAll(now), r.reached) {
			changed = fmt.Errorf("the operator must start again, to watch %v in place of %v", r.orAll(now), r.reached)
		}
		return changed != nil, nil
	})
	return changed
}

// NeedLeaderElection is false, since a standby has a cache too.
func (*reach) NeedLeaderElection() bool { return false }
