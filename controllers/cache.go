package controllers

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/observe"
)

// cacheOptions keeps only what is read: most of a node is its status, and most Deployments are not Ceph's.
func cacheOptions() cache.Options {
	return cache.Options{
		DefaultTransform: cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{
			&corev1.Node{}:       {Transform: slim},
			&appsv1.Deployment{}: {Transform: slim, Label: observe.Daemons()},
		},
	}
}

func slim(object any) (any, error) {
	meta := func(m metav1.ObjectMeta) metav1.ObjectMeta {
		return metav1.ObjectMeta{
			Name: m.Name, Namespace: m.Namespace, UID: m.UID, ResourceVersion: m.ResourceVersion, Generation: m.Generation, Labels: m.Labels,
		}
	}
	switch object := object.(type) {
	case *corev1.Node:
		return &corev1.Node{ObjectMeta: meta(object.ObjectMeta), Spec: object.Spec}, nil
	case *appsv1.Deployment:
		return &appsv1.Deployment{ObjectMeta: meta(object.ObjectMeta), Status: object.Status}, nil
	default:
		return object, nil
	}
}
