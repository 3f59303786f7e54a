package controllers

import (
	"context"
	"maps"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
)

// apiWatch knows which of the optional APIs the cluster has. Some are no CRDs, so there is nothing to watch, and it asks.
type apiWatch struct {
	server  discovery.ServerResourcesInterface
	known   atomic.Pointer[map[pipeline.API]bool]
	changed chan event.GenericEvent
}

// current fails until the API server has answered. OpenShift has a second server for some, which Ceph must not wait for.
func (w *apiWatch) current() (map[pipeline.API]bool, error) {
	if known := w.known.Load(); known != nil {
		return *known, nil
	}
	known, err := observe.APIs(w.server)
	for api := range observe.OptionalKinds {
		if _, has := known[api]; !has && api != pipeline.APIRoute && api != pipeline.APIConstraints {
			return nil, err
		}
	}
	w.known.CompareAndSwap(nil, &known)
	return known, nil
}

// Start keeps what it knew of an API whose server is down: that is not the same as having none.
func (w *apiWatch) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, func(context.Context) {
		before := w.known.Load()
		if before == nil {
			return
		}
		now := maps.Clone(*before)
		answers, _ := observe.APIs(w.server)
		if maps.Copy(now, answers); !maps.Equal(now, *before) {
			w.known.Store(&now)
			select {
			case w.changed <- event.GenericEvent{Object: observe.NewStorageCluster()}:
			default: // one is waiting already
			}
		}
	}, pollInterval)
	return nil
}

// NeedLeaderElection is false, since a standby answers the webhook.
func (*apiWatch) NeedLeaderElection() bool { return false }
