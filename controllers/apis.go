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

// apiWatch knows which of the optional APIs the cluster has, and what the CRDs of Rook and ceph-csi-operator say.
// Some of those APIs are no CRDs, so there is nothing to watch, and it asks.
type apiWatch struct {
	server  discovery.ServerResourcesInterface
	crds    observe.CRDReader
	known   atomic.Pointer[installed]
	changed chan event.GenericEvent
}

// installed is one answer. Its two parts go together: a Driver must not be made before it is known whether Helm is to make it.
type installed struct {
	apis map[pipeline.API]bool
	crds pipeline.CRDs
}

// current fails until the API server has answered. OpenShift has a second server for some, which Ceph must not wait for.
func (w *apiWatch) current(ctx context.Context) (installed, error) {
	if known := w.known.Load(); known != nil {
		return *known, nil
	}
	apis, err := observe.APIs(w.server)
	for api := range observe.OptionalKinds {
		if _, has := apis[api]; !has && api != pipeline.APIRoute && api != pipeline.APIConstraints {
			return installed{}, err
		}
	}
	crds, err := w.crds.Read(ctx)
	if err != nil {
		return installed{}, err
	}
	known := installed{apis, crds}
	w.known.CompareAndSwap(nil, &known)
	return known, nil
}

// Start keeps what it knew of an API whose server is down: that is not the same as having none.
func (w *apiWatch) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		before := w.known.Load()
		if before == nil {
			return
		}
		apis := maps.Clone(before.apis)
		answers, _ := observe.APIs(w.server)
		maps.Copy(apis, answers)
		crds, err := w.crds.Read(ctx)
		if err == nil && (crds != before.crds || !maps.Equal(apis, before.apis)) {
			w.known.Store(&installed{apis, crds})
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
