package controllers

import (
	"context"
	"reflect"
	"slices"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

// An answer that is older than this is asked for again, so that a slow decision is confirmed no less than a quick one.
const aheadLasts = 100 * time.Millisecond

// readAhead gets objects while the pass decides, and gives each out once. Those reads are a third of the way from an edit to Rook.
type readAhead struct {
	client.Reader
	started time.Time
	pending []*earlyRead
}

type earlyRead struct {
	key    client.ObjectKey
	kind   string
	object client.Object
	done   chan error
}

func kindKey(o client.Object) string {
	return rook.Kind(o) + o.GetObjectKind().GroupVersionKind().Kind
}

// aheadOfEdit starts on what the first write will ask for, if the spec is newer than the status.
func aheadOfEdit(ctx context.Context, direct client.Reader, cluster *unstructured.Unstructured, ceph *cephv1.CephCluster) client.Reader {
	if observed, _, _ := unstructured.NestedInt64(cluster.Object, "status", "observedGeneration"); ceph == nil || observed == cluster.GetGeneration() {
		return direct
	}
	r := &readAhead{Reader: direct, started: time.Now()}
	r.start(ctx, client.ObjectKeyFromObject(cluster), observe.NewStorageCluster())
	r.start(ctx, client.ObjectKeyFromObject(ceph), &cephv1.CephCluster{})
	return r
}

func (r *readAhead) start(ctx context.Context, key client.ObjectKey, into client.Object) {
	read := &earlyRead{key, kindKey(into), into, make(chan error, 1)}
	r.pending = append(r.pending, read)
	go func() { read.done <- r.Reader.Get(ctx, key, into) }()
}

func (r *readAhead) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	i := slices.IndexFunc(r.pending, func(read *earlyRead) bool { return read.key == key && read.kind == kindKey(into) })
	if i < 0 || time.Since(r.started) > aheadLasts {
		return r.Reader.Get(ctx, key, into, options...)
	}
	read := r.pending[i]
	r.pending = slices.Delete(r.pending, i, i+1)
	if err := <-read.done; err != nil {
		return err
	}
	reflect.ValueOf(into).Elem().Set(reflect.ValueOf(read.object).Elem())
	return nil
}
