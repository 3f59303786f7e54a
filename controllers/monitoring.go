package controllers

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/monitoring"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/platform"
)

// These few objects seldom change, so they are looked at now and then, and not watched.
const monitoringResync = time.Minute

// ownMonitoring has Prometheus find the operator. No install can ship these objects, since each would fail where their CRDs are missing.
type ownMonitoring struct {
	client  client.Client
	apis    *apiWatch
	options Options
	missed  sync.Once
}

func (m *ownMonitoring) Start(ctx context.Context) error {
	var served map[pipeline.API]bool
	var due time.Time
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		known, err := m.apis.current(ctx)
		apis := known.apis
		if err != nil || maps.Equal(apis, served) && time.Now().Before(due) {
			return
		}
		if err := m.apply(ctx, apis); err != nil {
			ctrl.Log.Error(err, "Cannot set up the operator's own monitoring")
			return
		}
		served, due = apis, time.Now().Add(monitoringResync)
	}, pollInterval)
	return nil
}

func (m *ownMonitoring) apply(ctx context.Context, apis map[pipeline.API]bool) (err error) {
	// Whom to trust depends on whether this is OpenShift, so that must be known.
	if _, known := apis[pipeline.APIConstraints]; !known || !apis[pipeline.APIServiceMonitor] && !apis[pipeline.APIPrometheusRule] {
		return nil
	}
	_, noCA := os.Stat(filepath.Join(m.options.MetricsCertDir, "ca.crt"))
	own := monitoring.Operator{
		Service: &corev1.Service{}, Labels: m.options.MonitoringLabels, ServiceCA: apis[pipeline.APIConstraints], OwnCA: m.options.MetricsCertDir != "" && noCA == nil,
	}
	service := client.ObjectKey{Namespace: m.options.Namespace, Name: m.options.instance() + "-metrics"}
	if err := m.client.Get(ctx, service, own.Service); apierrors.IsNotFound(err) {
		m.missed.Do(func() {
			ctrl.Log.Info("Prometheus is not told of the operator while this Service is missing", "service", service)
		})
		return nil
	} else if err != nil {
		return err
	}
	for api, object := range map[pipeline.API]runtime.Object{pipeline.APIServiceMonitor: own.ServiceMonitor(), pipeline.APIPrometheusRule: own.Rules()} {
		if apis[api] {
			_, failure := keep(ctx, m.client, platform.Manifest(object), m.client)
			err = errors.Join(err, failure)
		}
	}
	if apis[pipeline.APIConstraints] && own.MayLabelNamespace() {
		err = errors.Join(err, m.joinClusterMonitoring(ctx))
	}
	return err
}

// joinClusterMonitoring leaves the label alone if it has any value.
func (m *ownMonitoring) joinClusterMonitoring(ctx context.Context) error {
	namespace := &corev1.Namespace{}
	if err := m.client.Get(ctx, client.ObjectKey{Name: m.options.Namespace}, namespace); err != nil || labels.Set(namespace.Labels).Has(monitoring.LabelClusterMonitoring) {
		return err
	}
	labelled := namespace.DeepCopy()
	labelled.Labels = labels.Merge(namespace.Labels, labels.Set{monitoring.LabelClusterMonitoring: "true"})
	return m.client.Patch(ctx, labelled, client.MergeFromWithOptions(namespace, client.MergeFromWithOptimisticLock{}))
}
