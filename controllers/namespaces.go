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

const accessResync = 15 * time.Second

// namespaceAccess tracks the configured namespaces in which the operator's role is bound. A namespace without the
// binding, such as a deleted one, would keep the cache from ever syncing.
type namespaceAccess struct {
	reviews                authorization.SelfSubjectAccessReviewInterface
	configured, accessible []string
}

func newNamespaceAccess(ctx context.Context, config *rest.Config, named []string) (*namespaceAccess, error) {
	api, err := authorization.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	r := &namespaceAccess{reviews: api.SelfSubjectAccessReviews(), configured: named}
	accepted, err := r.findAccessible(ctx)
	for _, namespace := range named {
		if err == nil && !slices.Contains(accepted, namespace) {
			ctrl.Log.Error(nil, "Cannot manage a namespace until it exists and binds the role "+account+"-watched",
				"namespace", namespace)
		}
	}
	r.accessible = r.namespacesOrAll(accepted)
	return r, err
}

// namespacesOrAll returns every configured namespace if none is accessible yet. OLM creates the bindings only once the
// pod is up, and an empty list would mean all namespaces.
func (a *namespaceAccess) namespacesOrAll(accepted []string) []string {
	if len(accepted) == 0 {
		return a.configured
	}
	return accepted
}

func (a *namespaceAccess) findAccessible(ctx context.Context) (reached []string, err error) {
	for _, namespace := range a.configured {
		review, err := a.reviews.Create(ctx,
			&authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{
				ResourceAttributes: &authorizationv1.ResourceAttributes{
					Namespace: namespace, Verb: "patch", Group: "apps", Resource: "deployments",
				},
			}}, metav1.CreateOptions{})
		if err != nil {
			return nil, fmt.Errorf("checking the operator's RBAC permissions in %s: %w", namespace, err)
		}
		if review.Status.Allowed {
			reached = append(reached, namespace)
		}
	}
	return reached, nil
}

// Start stops the operator when the accessible namespaces change, because a cache cannot change its namespaces.
// Kubernetes then restarts the pod.
func (a *namespaceAccess) Start(ctx context.Context) (changed error) {
	// It fails only when the operator stops.
	_ = wait.PollUntilContextCancel(ctx, accessResync, false, func(ctx context.Context) (bool, error) {
		if now, err := a.findAccessible(ctx); err == nil && !slices.Equal(a.namespacesOrAll(now), a.accessible) {
			changed = fmt.Errorf("the operator must restart to watch the namespaces %v instead of %v",
				a.namespacesOrAll(now), a.accessible)
		}
		return changed != nil, nil
	})
	return changed
}

// NeedLeaderElection returns false, because a standby replica has a cache too.
func (*namespaceAccess) NeedLeaderElection() bool { return false }
