package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	k8sruntime "k8s.io/apimachinery/pkg/runtime"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scene"
)

// input is a file for "roost check".
type input struct {
	format string
	// running says that the OSDs have pods. Otherwise a node must be found for each.
	running bool
}

func (in input) String() string {
	if in.running {
		return "running, " + in.format
	}
	return "new, " + in.format
}

func (b *bench) check(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "roost-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the system clears its temporary directory too
	for _, in := range []input{{"json", false}, {"json", true}, {"yaml", false}} {
		small, _, err := b.timeCheck(ctx, in, dir, 500, 34)
		if err != nil {
			return err
		}
		large, decoding, err := b.timeCheck(ctx, in, dir, 5000, 334)
		if err != nil {
			return err
		}
		b.compare("roost check, 5000 nodes and 1002 OSDs, "+in.String(), "1.5 x decoding",
			ratio(large, decoding) <= 1.5,
			"%.2f s, decoding %.2f s: %.2f x", large.Seconds(), decoding.Seconds(), ratio(large, decoding))
		b.compare("  against 500 nodes and 102 OSDs", "12 x", ratio(large, small) <= 12, "%.2f s: %.1f x",
			small.Seconds(), ratio(large, small))
	}
	return nil
}

// timeCheck returns the medians of the whole program, and of decoding its input as kubectl does.
func (b *bench) timeCheck(
	ctx context.Context, in input, dir string, nodes, osdsInZone int,
) (checking, decoding time.Duration, err error) {
	path := filepath.Join(cmp.Or(b.profiles, dir), fmt.Sprintf("check-%d-%t.%s", nodes, in.running, in.format))
	data, err := in.content(nodes, osdsInZone)
	err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, data, 0o600))
	if err != nil {
		return 0, 0, err
	}
	var checks, decodes []time.Duration
	for range 5 {
		runtime.GC()
		start := time.Now()
		if output, err := exec.CommandContext(ctx, cluster.Path("bin", "roost"), "check", "-f",
			path).CombinedOutput(); err != nil {
			return 0, 0, fmt.Errorf("roost check: %w: %s", err, output)
		}
		checks = append(checks, time.Since(start))
		start = time.Now()
		if err := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(data),
			4096).Decode(&unstructured.UnstructuredList{}); err != nil {
			return 0, 0, err
		}
		decodes = append(decodes, time.Since(start))
	}
	return median(checks), median(decodes), nil
}

// content is one list, as "kubectl get" prints it.
func (in input) content(nodes, osdsInZone int) ([]byte, error) {
	class := scene.New("").StorageClasses[0]
	class.SetGroupVersionKind(storagev1.SchemeGroupVersion.WithKind("StorageClass"))
	items := []k8sruntime.Object{fixture.Cluster(everyFeature(osdsInZone)), &class}
	for i := range nodes {
		items = append(items, newNode(i))
	}
	if in.running {
		s := runningScene(min(nodes, 3*osdsInZone), osdsInZone)
		for _, pod := range s.Pods {
			pod.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Pod"))
			items = append(items, &pod)
		}
		for _, volume := range s.Volumes {
			volume.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("PersistentVolume"))
			items = append(items, &volume)
		}
		for _, object := range s.Rook {
			manifest, err := children.Manifest(object)
			if err != nil {
				return nil, err
			}
			items = append(items, manifest)
		}
	}
	list := map[string]any{"apiVersion": "v1", "kind": "List", "items": items}
	if in.format == "yaml" {
		return yaml.Marshal(list)
	}
	return json.Marshal(list)
}
