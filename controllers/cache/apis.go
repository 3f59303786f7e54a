package cache

import (
	"context"
	"maps"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// PollInterval is how often the operator looks at what it cannot watch.
const PollInterval = 5 * time.Second

// APIWatch knows which optional APIs the cluster has, and what the CRDs of Rook and ceph-csi-operator say. It polls
// discovery, because some of those APIs are not CRDs and cannot be watched.
type APIWatch struct {
	server  discovery.ServerResourcesInterface
	crds    observe.CRDReader
	known   atomic.Pointer[Installed]
	changed chan event.GenericEvent
}

// Installed is the result of one poll. Its two parts belong together: Roost must not create a Driver before it knows
// whether Helm will.
type Installed struct {
	APIs map[children.API]bool
	CRDs snapshot.CRDs
}

// Current returns the last result, and fails until the API server has answered once. It does not wait for the APIs that
// OpenShift serves from a second API server.
func (w *APIWatch) Current(ctx context.Context) (Installed, error) {
	if known := w.known.Load(); known != nil {
		return *known, nil
	}
	apis, err := observe.APIs(w.server)
	for api := range children.OptionalKinds() {
		if _, has := apis[api]; !has && api != children.APIRoute && api != children.APIConstraints {
			return Installed{}, err
		}
	}
	crds, err := w.crds.Read(ctx)
	if err != nil {
		return Installed{}, err
	}
	known := Installed{apis, crds}
	w.known.CompareAndSwap(nil, &known)
	return known, nil
}

// Start polls until the context ends. An API whose server is down keeps its last known state.
func (w *APIWatch) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		before := w.known.Load()
		if before == nil {
			return
		}
		apis := maps.Clone(before.APIs)
		answers, _ := observe.APIs(w.server)
		maps.Copy(apis, answers)
		crds, err := w.crds.Read(ctx)
		if err == nil && (crds != before.CRDs || !maps.Equal(apis, before.APIs)) {
			w.known.Store(&Installed{apis, crds})
			select {
			case w.changed <- event.GenericEvent{Object: observe.NewStorageCluster()}:
			default: // one is waiting already
			}
		}
	}, PollInterval)
	return nil
}

// NeedLeaderElection returns false, because a standby replica answers the webhook too.
func (*APIWatch) NeedLeaderElection() bool { return false }
