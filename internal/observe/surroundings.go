package observe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

var (
	driverKind        = csiv1.GroupVersion.WithKind("Driver")
	snapshotClassKind = snapshotv1.SchemeGroupVersion.WithKind("VolumeSnapshotClass")
	routeKind         = routev1.GroupVersion.WithKind("Route")
	secretKind        = corev1.SchemeGroupVersion.WithKind("Secret")
	configMapKind     = corev1.SchemeGroupVersion.WithKind("ConfigMap")
)

// OtherKind is a kind in a snapshot's Others.
type OtherKind struct {
	Kind
	// API is empty for a kind that every cluster has.
	API pipeline.API
	// Shared says that those of other namespaces count too.
	Shared bool
}

// OtherKinds are all of them but the toolbox's.
var OtherKinds = []OtherKind{
	{Kind{&storagev1.CSIDriver{}}, "", true},
	{Kind{&csiv1.Driver{}}, pipeline.APIDriver, true},
	{Kind{&csiv1.OperatorConfig{}}, pipeline.APIDriver, true},
	{Kind{&snapshotv1.VolumeSnapshotClass{}}, pipeline.APISnapshotClass, true},
	{Kind{&routev1.Route{}}, pipeline.APIRoute, false},
}

// gathering goes on past what the user may not read, and notes it.
type gathering struct {
	notes []string
	err   error
}

func (g *gathering) allowed(what string, failure error) bool {
	if apierrors.IsForbidden(failure) {
		g.notes = append(g.notes, "you may not read "+what+", so that is taken for unknown")
	} else if failure != nil && !notInstalled(failure) {
		g.err = errors.Join(g.err, fmt.Errorf("reading %s: %w", what, failure))
	}
	return failure == nil || notInstalled(failure)
}

// AddSurroundings adds what the children depend on beside Rook, given the snapshot's APIs. It reads a Secret
// or a ConfigMap only for a cluster that needs it: one of the snapshot's, or one of those that are about to be applied.
func AddSurroundings(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot, edits ...*unstructured.Unstructured) ([]string, error) {
	var g gathering
	snapshot.APIs = maps.Clone(snapshot.APIs)
	for _, kind := range OtherKinds {
		if kind.API != "" && !snapshot.APIs[kind.API] {
			continue
		}
		var scope client.ListOption = client.InNamespace(namespace)
		if kind.Shared {
			scope = client.UnsafeDisableDeepCopy
		}
		objects, err := kind.read(ctx, reader, scope)
		if !g.allowed("the "+rook.Kind(kind.Object)+"s", err) {
			delete(snapshot.APIs, cmp.Or(kind.API, pipeline.APIDriver))
		}
		snapshot.Others = append(snapshot.Others, slices.DeleteFunc(objects, func(o rook.Object) bool { return !bearsOnCeph(o) })...)
	}
	snapshot.Connections, snapshot.KMS = map[string]external.Details{}, map[string]map[string]string{}
	snapshot.Namespaces, snapshot.Secrets = map[string]pipeline.Namespace{}, map[string]bool{}
	g.addPlatform(ctx, reader, snapshot)
	g.addNamespace(ctx, reader, namespace, snapshot)
	for _, raw := range slices.Concat(snapshot.Clusters, edits) {
		cluster, _ := spec.Decode(raw)
		for _, name := range sets.List(snapshot.DriverNamespaces(cluster.Namespace)) {
			g.addNamespace(ctx, reader, name, snapshot)
		}
		g.allowed("the toolbox", AddToolbox(ctx, reader, cluster.Namespace, snapshot))
		g.addSettings(ctx, reader, cluster, snapshot)
		g.addSecrets(ctx, reader, cluster, snapshot)
		g.allowed("the Secret "+render.MonSecret, addOccupant(ctx, reader, cluster.Namespace, snapshot))
	}
	return g.notes, g.err
}

// bearsOnCeph leaves out the Routes and the CSI drivers of other things.
func bearsOnCeph(o rook.Object) bool {
	switch o.(type) {
	case *routev1.Route:
		return strings.Contains(o.GetName(), "objectstore")
	case *storagev1.CSIDriver:
		return storageclass.IsCephDriver(o.GetName())
	default:
		return true
	}
}

// AddToolbox adds the namespace's, whoever made it, unless the snapshot has it.
func AddToolbox(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot) error {
	if slices.ContainsFunc(rook.Of[*appsv1.Deployment](snapshot.Others), func(d *appsv1.Deployment) bool { return d.Namespace == namespace }) {
		return nil
	}
	toolbox := &appsv1.Deployment{}
	err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: rook.App(daemon.Toolbox)}, toolbox)
	if err == nil {
		snapshot.Others = append(snapshot.Others, toolbox)
	}
	return client.IgnoreNotFound(err)
}

// addOccupant looks for the keys that an earlier Ceph has left, in a namespace that is about to connect to an external one.
func addOccupant(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot) error {
	details, wanted := snapshot.Connections[namespace]
	if !wanted || details.Missing || slices.ContainsFunc(rook.Of[*cephv1.CephCluster](snapshot.Rook), func(c *cephv1.CephCluster) bool { return c.Namespace == namespace }) {
		return nil
	}
	var secret corev1.Secret
	err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: render.MonSecret}, &secret)
	details.Occupied = err == nil && !pipeline.Managed(&secret)
	snapshot.Connections[namespace] = details
	return client.IgnoreNotFound(err)
}

func (g *gathering) addSettings(ctx context.Context, reader client.Reader, cluster *ocsv1.StorageCluster, snapshot *pipeline.Snapshot) {
	if cluster.Spec.ExternalStorage.Enable {
		secret := &corev1.Secret{}
		err := reader.Get(ctx, client.ObjectKey{Namespace: cluster.Namespace, Name: external.SecretName}, secret)
		if err != nil {
			secret = nil
		}
		if g.allowed("the Secret "+external.SecretName, err) {
			snapshot.Connections[cluster.Namespace] = external.Read(secret)
		}
	}
	if spec.UsesKMS(&cluster.Spec) {
		var config corev1.ConfigMap
		if g.allowed("the ConfigMap "+pipeline.KMSConfigMap, reader.Get(ctx, client.ObjectKey{Namespace: cluster.Namespace, Name: pipeline.KMSConfigMap}, &config)) {
			snapshot.KMS[cluster.Namespace] = config.Data
		}
	}
}

// addSecrets learns whether the Secrets that a cluster names exist. It reads only their metadata, and a refusal leaves them unknown.
func (g *gathering) addSecrets(ctx context.Context, reader client.Reader, cluster *ocsv1.StorageCluster, snapshot *pipeline.Snapshot) {
	for _, named := range pipeline.SecretsNamed(cluster, *snapshot) {
		key, secret := client.ObjectKey{Namespace: cluster.Namespace, Name: named.Name}, &metav1.PartialObjectMetadata{}
		secret.SetGroupVersionKind(secretKind)
		if len(validation.IsDNS1123Subdomain(named.Name)) > 0 {
			snapshot.Secrets[key.String()] = false
			continue
		}
		err := reader.Get(ctx, key, secret)
		if apierrors.IsForbidden(err) {
			return
		}
		if g.allowed("the Secret "+named.Name, err) {
			snapshot.Secrets[key.String()] = err == nil
		}
	}
}
