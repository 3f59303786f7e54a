package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/monitoring"
	"github.com/roost-operator/roost/internal/desired/platform"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
)

// The names in config/ that some install treats specially.
const (
	home           = "roost-system"
	operator       = "roost-operator"
	watchedRole    = "roost-operator-watched"
	secretsRole    = "roost-operator-secrets"
	metricsService = "roost-operator-metrics"
	webhookService = "roost-operator-webhook"
	cephVariable   = "RELATED_IMAGE_CEPH"
	watchVariable  = "WATCH_NAMESPACE"
)

const generated = "# Generated from config/ by \"make bundle\".\n"

// source is config/, with one image.
type source struct {
	files fs.FS
	// plain is config/default, and full is config/webhook.
	plain, full objects
	base        v1alpha1.ClusterServiceVersion
	// repository and tag are the image's.
	repository, tag string
	version         semver.Version
}

func readSource(ctx context.Context, root, kubectl, image string) (s source, err error) {
	s.files = os.DirFS(root)
	for dir, list := range map[string]*objects{"default": &s.plain, "webhook": &s.full} {
		if *list, err = kustomize(ctx, kubectl, filepath.Join(root, "config", dir)); err != nil {
			return s, err
		}
		deployment := list.deployment()
		container := &deployment.Spec.Template.Spec.Containers[0]
		image = cmp.Or(image, container.Image)
		container.Image = image
		*list.find("Deployment", operator) = *children.ToUnstructured(deployment)
	}
	reference, err := name.NewTag(image)
	if err == nil {
		s.tag = reference.TagStr()
		s.repository = strings.TrimSuffix(image, ":"+reference.TagStr())
		s.version, err = semver.Parse(strings.TrimPrefix(s.tag, "v"))
	}
	if err != nil || !strings.HasPrefix(s.tag, "v") {
		return s, fmt.Errorf("the image %q needs a tag such as v1.2.3, which is the version of the release", image)
	}
	base, err := fs.ReadFile(s.files, "config/olm/base.yaml")
	return s, errors.Join(err, yaml.UnmarshalStrict(base, &s.base))
}

func kustomize(ctx context.Context, kubectl, dir string) (list objects, err error) {
	cmd := exec.CommandContext(ctx, kubectl, "kustomize", dir)
	cmd.Stderr = os.Stderr
	built, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("building %s: %w", dir, err)
	}
	reader := manifest.Reader{Stdin: bytes.NewReader(built)}
	err = reader.Read("-")
	for _, document := range reader.Documents {
		list = append(list, document.Unstructured)
	}
	return list, err
}

// image names the operator's, or with a suffix one that goes with it.
func (s source) image(suffix string) string { return s.repository + suffix + ":" + s.tag }

func (s source) cephImage() string {
	return variable(&s.plain.deployment().Spec.Template.Spec.Containers[0], cephVariable).Value
}

func (s source) installFile() []byte { return []byte(generated + s.plain.String()) }

// monitoring is what the operator applies for itself, for those who would rather do that by hand.
func (s source) monitoring() tree {
	own := monitoring.Operator{Service: typed[corev1.Service](s.plain.find("Service", metricsService))}
	return tree{
		"manifests.yaml": []byte(generated +
			"# The operator applies these itself, unless it has --monitoring=false.\n" +
			objects{platform.Manifest(own.ServiceMonitor()), platform.Manifest(own.Rules())}.String()),
	}
}

func variable(container *corev1.Container, name string) *corev1.EnvVar {
	return &container.Env[slices.IndexFunc(container.Env, func(v corev1.EnvVar) bool { return v.Name == name })]
}

type objects []*unstructured.Unstructured

func (list objects) find(kind, name string) *unstructured.Unstructured {
	for _, object := range list {
		if object.GetKind() == kind && object.GetName() == name {
			return object
		}
	}
	panic("config/ has no " + kind + " " + name)
}

func (list objects) deployment() *appsv1.Deployment {
	return typed[appsv1.Deployment](list.find("Deployment", operator))
}

// remainder is a copy of some objects, from which an install takes those that it treats specially.
type remainder struct{ objects }

func (list objects) remainder() *remainder {
	r := &remainder{}
	for _, object := range list {
		r.objects = append(r.objects, object.DeepCopy())
	}
	return r
}

func (r *remainder) take(kind, name string) *unstructured.Unstructured {
	taken := r.find(kind, name)
	r.objects = slices.DeleteFunc(r.objects, func(o *unstructured.Unstructured) bool { return o == taken })
	return taken
}

func (list objects) String() (all string) {
	for _, object := range list {
		all += "---\n" + string(encode(object))
	}
	return all
}

func encode(value any) []byte {
	encoded, err := yaml.Marshal(value)
	utilruntime.Must(err)
	return encoded
}

func typed[T any](object *unstructured.Unstructured) *T {
	into := new(T)
	utilruntime.Must(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(object.Object, into, true))
	return into
}

// setNamespace gives another name to the namespace of an object, and to that of the accounts which it binds.
func setNamespace(object *unstructured.Unstructured, namespace string) {
	if object.GetNamespace() == home {
		object.SetNamespace(namespace)
	}
	subjects, _ := object.Object["subjects"].([]any)
	for _, subject := range subjects {
		if subject, _ := subject.(map[string]any); subject["namespace"] == home {
			subject["namespace"] = namespace
			if namespace == "" {
				delete(subject, "namespace")
			}
		}
	}
}
