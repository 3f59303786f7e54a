package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// floorNamespace has a StorageCluster that neither the operator nor its webhook takes up.
const floorNamespace = "floor"

// editor changes the mgr's toleration in one namespace, and sees the CephCluster change.
type editor struct {
	*rig
	namespace  string
	changes    watch.Interface
	generation int64
	// byHand, if set, is the CephCluster that the editor applies itself.
	byHand *cephv1.CephCluster
}

func (r *rig) newEditor(ctx context.Context, namespace string) (_ *editor, err error) {
	e := &editor{rig: r, namespace: namespace}
	cephs := &metav1.PartialObjectMetadataList{}
	cephs.SetGroupVersionKind(cephv1.SchemeGroupVersion.WithKind("CephClusterList"))
	if err := r.Client.List(ctx, cephs, client.InNamespace(namespace)); err != nil {
		return nil, err
	}
	e.generation = cephs.Items[0].Generation
	e.changes, err = r.Client.Watch(ctx, cephs, client.InNamespace(namespace),
		&client.ListOptions{Raw: &metav1.ListOptions{
			ResourceVersion: cephs.ResourceVersion, TimeoutSeconds: new(int64(time.Hour.Seconds())),
		}})
	return e, err
}

// newFloor returns an editor that makes only the two writes that any operator must make.
func (r *rig) newFloor(ctx context.Context) (*editor, error) {
	if r.floorCeph == nil {
		if err := r.copyToFloor(ctx); err != nil {
			return nil, err
		}
	}
	floor, err := r.newEditor(ctx, floorNamespace)
	if err != nil {
		return nil, err
	}
	floor.byHand = r.floorCeph
	return floor, nil
}

// copyToFloor copies the StorageCluster, with its status, and the CephCluster.
func (r *rig) copyToFloor(ctx context.Context) error {
	original := storageIn(fixture.Namespace)
	copied := fixture.Cluster(everyFeature(1))
	resources, err := r.ManagedResources(ctx, fixture.Namespace)
	copied.SetNamespace(floorNamespace)
	copied.SetAnnotations(map[string]string{ocsv1.AnnotationControllerID: "nobody"})
	err = errors.Join(err, r.addNamespace(ctx, floorNamespace),
		r.Client.Get(ctx, client.ObjectKeyFromObject(original), original), r.Client.Create(ctx, copied))
	if err != nil {
		return err
	}
	copied.Object["status"] = original.Object["status"]
	ceph := resources.Cluster()
	ceph.ObjectMeta = metav1.ObjectMeta{
		Namespace: floorNamespace, Name: ceph.Name, Labels: ceph.Labels, Annotations: ceph.Annotations,
	}
	manifest, err := children.Manifest(ceph)
	if err != nil {
		return err
	}
	r.floorCeph = ceph
	return errors.Join(r.Client.Status().Update(ctx, copied), r.apply(ctx, manifest))
}

func (r *rig) apply(ctx context.Context, manifest *unstructured.Unstructured) error {
	return r.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(manifest), client.FieldOwner("bench"),
		client.ForceOwnership)
}

// edit returns the time from sending the patch to hearing of the CephCluster's new generation.
func (e *editor) edit(ctx context.Context) (_ time.Duration, err error) {
	value := fmt.Sprint("edit-", e.generation)
	var manifest *unstructured.Unstructured
	if e.byHand != nil {
		mgr := e.byHand.Spec.Placement[cephv1.KeyMgr]
		mgr.Tolerations = append(slices.Clip(mgr.Tolerations), corev1.Toleration{Key: "bench", Value: value})
		ceph := e.byHand.DeepCopy()
		ceph.Spec.Placement[cephv1.KeyMgr] = mgr
		if manifest, err = children.Manifest(ceph); err != nil {
			return 0, err
		}
	}
	var sending errgroup.Group
	start := time.Now()
	sending.Go(func() error {
		err := e.mergePatch(ctx, storageIn(e.namespace),
			`{"spec": {"placement": {"mgr": {"tolerations": [{"key": "bench", "value": %q}]}}}}`, value)

		if err != nil || manifest == nil {
			return err
		}
		return e.apply(ctx, manifest)
	})
	err = e.awaitChange(ctx)
	return time.Since(start), errors.Join(err, sending.Wait())
}

func (e *editor) awaitChange(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, cluster.Patience)
	defer cancel()
	for {
		select {
		case <-ctx.Done():
			return fmt.Errorf("waiting for the CephCluster in %s to change: %w", e.namespace, ctx.Err())
		case event := <-e.changes.ResultChan():
			ceph, ok := event.Object.(*metav1.PartialObjectMetadata)
			if !ok {
				return fmt.Errorf("the watch ended with %v", event.Object)
			}
			if ceph.Generation > e.generation {
				e.generation = ceph.Generation
				return nil
			}
		}
	}
}
