package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"text/template"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/content"
)

// chartParts are what the files of config/helm ask for between [[ and ]]. The texts are manifests with Helm's own actions in them.
type chartParts struct {
	Version, MinKubeVersion, CephImage string
	Deployment                         *appsv1.Deployment
	Container                          corev1.Container

	CRD, Rights, WatchedEverywhere, WatchedIn, SecretsIn, WithWebhook, WithoutWebhook, Webhook string
}

func (s source) chart() (tree, error) {
	files, parts := tree{}, s.chartParts()
	helm, err := fs.Sub(s.files, "config/helm")
	if err != nil {
		return nil, err
	}
	return files, fs.WalkDir(helm, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		written, unread := fs.ReadFile(helm, name)
		file, err := template.New(name).Delims("[[", "]]").Funcs(template.FuncMap{"json": func(value any) (string, error) {
			encoded, err := json.Marshal(value)
			return string(encoded), err
		}}).Parse(string(written))
		if err = errors.Join(unread, err); err != nil {
			return err
		}
		var filled bytes.Buffer
		err = file.Execute(&filled, parts)
		files[name] = filled.Bytes()
		return err
	})
}

func (s source) chartParts() chartParts {
	deployment := s.plain.deployment()
	p := chartParts{
		Version: s.version.String(), MinKubeVersion: s.base.Spec.MinKubeVersion, CephImage: s.cephImage(), Deployment: deployment, Container: deployment.Spec.Template.Spec.Containers[0],
	}
	var a actions
	rest, namespace := s.full.remainder(), a.value("$.Release.Namespace")
	rest.take("Namespace", home)
	for _, object := range rest.objects {
		rehome(object, namespace)
	}

	// Among the templates Helm upgrades it, which it does not in crds/. Deleting it would delete every StorageCluster.
	crd := rest.take("CustomResourceDefinition", "storageclusters."+ocsv1.GroupVersion.Group)
	set(crd, "keep", "metadata", "annotations", "helm.sh/resource-policy")
	p.CRD = a.render(crd)

	everywhere, secrets := rest.take("ClusterRoleBinding", watchedRole), rest.take("RoleBinding", secretsRole)
	one := everywhere.DeepCopy()
	one.SetKind("RoleBinding")
	one.SetNamespace(a.value("$namespace"))
	secrets.SetNamespace(a.value("$namespace"))
	p.WatchedEverywhere, p.WatchedIn, p.SecretsIn = a.render(everywhere), a.render(one), a.render(secrets)

	rest.take("Deployment", operator)
	p.WithWebhook, p.WithoutWebhook = a.render(a.deployment(s.full.deployment(), namespace)), a.render(a.deployment(deployment.DeepCopy(), namespace))

	configuration := typed[admissionv1.ValidatingWebhookConfiguration](rest.take("ValidatingWebhookConfiguration", operator))
	configuration.Webhooks[0].ClientConfig.Service.Namespace = namespace
	injected, own := content.Untyped(configuration), content.Untyped(configuration)
	own.SetAnnotations(nil)
	set(first(own, "webhooks"), a.value(`get $certificate "ca.crt"`), "clientConfig", "caBundle")
	p.Webhook = a.render(rest.take("Service", webhookService)) + "{{- if $certificate }}\n" + a.render(own) + "{{- else }}\n" + a.render(injected) + "{{- end }}\n"

	p.Rights = a.render(rest.objects...)
	return p
}

func (a *actions) deployment(d *appsv1.Deployment, namespace string) *unstructured.Unstructured {
	container := &d.Spec.Template.Spec.Containers[0]
	for name, value := range map[string]string{
		cephVariable: ".Values.cephImage", watchVariable: `join "," .Values.watchNamespaces`,
		"ANTI_AFFINITY_MODE": ".Values.antiAffinity.mode", "ANTI_AFFINITY_TOPOLOGY_KEY": ".Values.antiAffinity.topologyKey",
		"MONITORING": "toString .Values.monitoring.enabled", "MONITORING_LABELS": `include "roost.monitoringLabels" .`,
	} {
		variable(container, name).Value = a.value(value)
	}
	d.Namespace = namespace
	object := content.Untyped(d)
	set(object, a.value(".Values.replicas"), "spec", "replicas")
	for _, field := range []string{"imagePullSecrets", "nodeSelector", "tolerations", "affinity", "priorityClassName"} {
		set(object, a.value(".Values."+field), "spec", "template", "spec", field)
	}
	for _, field := range []string{"image", "imagePullPolicy", "resources"} {
		set(first(object, "spec", "template", "spec", "containers"), a.value(".Values."+field), field)
	}
	return object
}

// actions stands a plain word in for each of Helm's actions, which YAML would quote or fold.
type actions struct{ replacements []string }

// value has Helm write JSON, so that a user's text stays text and needs no indenting.
func (a *actions) value(pipeline string) string {
	word := fmt.Sprintf("HELM_%d_", len(a.replacements))
	a.replacements = append(a.replacements, word, "{{ "+pipeline+" | toJson }}")
	return word
}

func (a *actions) render(list ...*unstructured.Unstructured) string {
	return strings.NewReplacer(append([]string{"{{", `{{ "{{" }}`}, a.replacements...)...).Replace(objects(list).String())
}

func set(object *unstructured.Unstructured, value string, path ...string) {
	utilruntime.Must(unstructured.SetNestedField(object.Object, value, path...))
}

// first is the first entry of a list, and no copy of it.
func first(object *unstructured.Unstructured, path ...string) *unstructured.Unstructured {
	list, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
	return &unstructured.Unstructured{Object: list.([]any)[0].(map[string]any)} //nolint:forcetypeassert // it was made from a typed object
}
