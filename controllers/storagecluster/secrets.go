package storagecluster

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/roost-operator/roost/internal/snapshot/external"
)

// secretWatch follows the Secret of an external Ceph, in each namespace that has one and lets the operator see it.
type secretWatch struct {
	client   client.WithWatch
	lifetime context.Context
	changed  chan event.GenericEvent

	lock sync.Mutex
	stop map[string]context.CancelFunc
}

func (w *secretWatch) follow(namespace string, wanted bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	switch stop, running := w.stop[namespace]; {
	case running && !wanted:
		stop()
		delete(w.stop, namespace)
	case !running && wanted:
		var ctx context.Context
		ctx, w.stop[namespace] = context.WithCancel(w.lifetime)
		go wait.UntilWithContext(ctx, func(ctx context.Context) { w.watch(ctx, namespace) }, time.Second)
	}
}

// watch reports each change of the Secret. It also starts a reconcile when it ends, because the permission to read the
// Secret may have been revoked.
func (w *secretWatch) watch(ctx context.Context, namespace string) {
	notify := func() {
		select {
		case w.changed <- event.GenericEvent{
			Object: &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace}},
		}:
		case <-ctx.Done():
		}
	}
	defer notify()
	secrets := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "SecretList"}}
	// From resourceVersion 0, the watch starts with the current Secret, so a change between the reconcile and the watch
	// is not lost.
	changes, err := w.client.Watch(ctx, secrets, client.InNamespace(namespace),
		client.MatchingFields{metav1.ObjectNameField: external.SecretName},
		&client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: "0"}})
	if err != nil {
		ctrl.Log.Error(err, "Cannot watch the Secret of an external Ceph", "namespace", namespace)
		return
	}
	defer changes.Stop()
	for range changes.ResultChan() {
		notify()
	}
}
