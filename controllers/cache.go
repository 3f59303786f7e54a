package controllers

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/observe"
)

// cacheOptions keeps only what is read: most of a node is its status, and most pods and Deployments are not Ceph's.
func cacheOptions() cache.Options {
	return cache.Options{
		DefaultTransform: cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{
			&corev1.Node{}:             {Transform: transform(observe.SlimNode)},
			&corev1.PersistentVolume{}: {Transform: transform(observe.SlimVolume)},
			&corev1.Pod{}:              {Transform: transform(observe.SlimPod), Label: observe.CephPods()},
			&appsv1.Deployment{}:       {Transform: transform(observe.SlimDeployment), Label: observe.Daemons()},
		},
	}
}

func transform[T any](slim func(*T) *T) func(any) (any, error) {
	return func(object any) (any, error) {
		if typed, ok := object.(*T); ok {
			return slim(typed), nil
		}
		return object, nil
	}
}
