// Package observe gathers a snapshot, from a cluster or from files.
package observe

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kjson "sigs.k8s.io/json"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/manifest"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/suggest"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/rook"
)

var (
	nodeKind  = corev1.SchemeGroupVersion.WithKind("Node")
	classKind = storagev1.SchemeGroupVersion.WithKind("StorageClass")
)

// Documents makes a snapshot of objects read from files. Those without a namespace get the one given.
// The notes tell of what was passed over.
func Documents(documents []manifest.Document, namespace string) (pipeline.Snapshot, []string, error) {
	g := gatherer{seen: map[string]manifest.Document{}, skipped: map[string]bool{}}
	for _, document := range documents {
		if err := g.add(document, namespace); err != nil {
			return pipeline.Snapshot{}, nil, fmt.Errorf("%s: %w", document.Origin, err)
		}
	}
	if len(g.skipped) > 0 {
		g.notes = append(g.notes, "skipped objects that do not bear on the outcome: "+text.List(slices.Sorted(maps.Keys(g.skipped))))
	}
	g.snapshot.Offline, g.snapshot.NodesUnknown = true, len(g.snapshot.Nodes) == 0
	g.snapshot.Neighbours = pipeline.Neighbours{
		Clusters: slices.Clone(g.snapshot.Clusters), CephClusters: rook.Of[*cephv1.CephCluster](g.snapshot.Rook),
	}
	return g.snapshot, g.notes, nil
}

type gatherer struct {
	snapshot pipeline.Snapshot
	notes    []string
	seen     map[string]manifest.Document
	skipped  map[string]bool
}

func (g *gatherer) add(document manifest.Document, namespace string) error {
	kind := document.GroupVersionKind()
	child := slices.IndexFunc(RookKinds, func(k RookKind) bool { return k.GroupVersionKind() == kind })
	clusterScoped := kind == nodeKind || kind == classKind
	isDaemon := kind == appsv1.SchemeGroupVersion.WithKind("Deployment") && Daemons().Matches(labels.Set(document.GetLabels()))
	if kind != ocsv1.StorageClusterKind && !clusterScoped && child < 0 && !isDaemon {
		g.skipped[kind.Kind] = true
		return misspelt(document)
	}
	if document.GetName() == "" {
		return fmt.Errorf("this %s needs a name, as text, under metadata.name", kind.Kind)
	}
	if metadata, _ := document.Object["metadata"].(map[string]any); !clusterScoped && (metadata["namespace"] == nil || metadata["namespace"] == "") {
		document.SetNamespace(namespace)
	}

	id := kind.Kind + " " + strings.TrimPrefix(document.GetNamespace()+"/"+document.GetName(), "/")
	if first, repeated := g.seen[id]; repeated {
		if reflect.DeepEqual(first.Object, document.Object) {
			return nil
		}
		return fmt.Errorf("%s differs from the one at %s; give only one of them", id, first.Origin)
	}
	g.seen[id] = document

	switch {
	case kind == nodeKind:
		g.snapshot.Nodes = append(g.snapshot.Nodes, corev1.Node{})
		return g.decode(document, &g.snapshot.Nodes[len(g.snapshot.Nodes)-1])
	case kind == classKind:
		g.snapshot.Classes = append(g.snapshot.Classes, storagev1.StorageClass{})
		return g.decode(document, &g.snapshot.Classes[len(g.snapshot.Classes)-1])
	case isDaemon:
		g.snapshot.Daemons = append(g.snapshot.Daemons, appsv1.Deployment{})
		return g.decode(document, &g.snapshot.Daemons[len(g.snapshot.Daemons)-1])
	case child >= 0:
		object := RookKinds[child].Object.DeepCopyObject().(rook.Object) //nolint:forcetypeassert // a copy has the type of its original
		g.snapshot.Rook = append(g.snapshot.Rook, object)
		return g.decode(document, object)
	default:
		g.snapshot.Clusters = append(g.snapshot.Clusters, document.Unstructured)
		return nil
	}
}

func (g *gatherer) decode(document manifest.Document, into any) error {
	object := maps.Clone(document.Object)
	delete(object, "status")
	data, err := json.Marshal(object)
	if err != nil {
		return err
	}
	unknown, err := kjson.UnmarshalStrict(data, into, kjson.DisallowUnknownFields)
	if err != nil {
		advice := ""
		if strings.HasSuffix(err.Error(), "of type string") {
			advice = `; put values such as "0" and "true" in quotes`
		}
		return fmt.Errorf("%s %s: %w%s", document.GetKind(), document.GetName(), err, advice)
	}
	for _, field := range unknown {
		g.notes = append(g.notes, fmt.Sprintf("%s: %s %s: skipped the %v", document.Origin, document.GetKind(), document.GetName(), field))
	}
	return nil
}

// misspelt refuses an object that was meant to be of a kind we read. Skipping it would give a wrong answer.
func misspelt(document manifest.Document) error {
	written := document.GroupVersionKind()
	known := []schema.GroupVersionKind{classKind, ocsv1.StorageClusterKind, nodeKind}
	for _, kind := range RookKinds {
		known = append(known, kind.GroupVersionKind())
	}
	for _, meant := range known {
		_, kindIsClose := suggest.Nearest(written.Kind, []string{meant.Kind})
		_, groupIsClose := suggest.Nearest(cmp.Or(written.Group, meant.Group), []string{meant.Group})
		// Rook and ocs-operator have other kinds with names much like these.
		sibling := written.Group == cephv1.CustomResourceGroup && !strings.EqualFold(written.Kind, meant.Kind) ||
			len(written.Kind) > len(meant.Kind)+1
		if kindIsClose && groupIsClose && !sibling {
			return errors.New("there is no kind " + written.Kind + " in " + document.GetAPIVersion() +
				"; did you mean apiVersion: " + meant.GroupVersion().String() + ", kind: " + meant.Kind + "?")
		}
	}
	return nil
}
