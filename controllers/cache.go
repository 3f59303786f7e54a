package controllers

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// cacheOptions keeps only what is read: most of a node is its status, and most pods and Deployments are not Ceph's.
func cacheOptions() cache.Options {
	return cache.Options{
		// A kind that may not be installed cannot be named below.
		DefaultTransform: func(object any) (any, error) {
			object, _ = transform(observe.SlimRoute)(object)
			return cache.TransformStripManagedFields()(object)
		},
		ByObject: map[client.Object]cache.ByObject{
			&corev1.Node{}:             {Transform: transform(observe.SlimNode)},
			&corev1.PersistentVolume{}: {Transform: transform(observe.SlimVolume)},
			&corev1.Pod{}:              {Transform: transform(observe.SlimPod), Label: observe.CephPods()},
			&appsv1.Deployment{}:       {Transform: transform(slimUnlessToolbox), Label: observe.DaemonsAndToolboxes()},
			&corev1.Secret{}:           {Field: fields.OneTermEqualSelector(metav1.ObjectNameField, external.SecretName)},
			&corev1.ConfigMap{}:        {Field: fields.OneTermEqualSelector(metav1.ObjectNameField, pipeline.KMSConfigMap)},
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

func slimUnlessToolbox(d *appsv1.Deployment) *appsv1.Deployment {
	if d.Name == rook.App(daemon.Toolbox) {
		return d
	}
	return observe.SlimDeployment(d)
}
