package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/roost-operator/roost/internal/children"
)

const channel = "candidate"

// bundleLabels are both the bundle's annotations and the labels of its image.
var bundleLabels = map[string]string{
	"operators.operatorframework.io.bundle.mediatype.v1":       "registry+v1",
	"operators.operatorframework.io.bundle.manifests.v1":       "manifests/",
	"operators.operatorframework.io.bundle.metadata.v1":        "metadata/",
	"operators.operatorframework.io.bundle.package.v1":         operator,
	"operators.operatorframework.io.bundle.channels.v1":        channel,
	"operators.operatorframework.io.bundle.channel.default.v1": channel,
}

// bundle has, beside the ClusterServiceVersion, whatever of config/ that has no place for.
func (s source) bundle() (tree, error) {
	rest := s.full.remainder()
	csv, err := s.clusterServiceVersion(rest)
	if err != nil {
		return nil, err
	}
	dockerfile := generated + "FROM scratch\n"
	for _, key := range slices.Sorted(maps.Keys(bundleLabels)) {
		dockerfile += fmt.Sprintf("LABEL %s=%s\n", key, bundleLabels[key])
	}
	files := tree{
		"Dockerfile":                []byte(dockerfile + "COPY manifests /manifests/\nCOPY metadata /metadata/\n"),
		"metadata/annotations.yaml": encode(map[string]map[string]string{"annotations": bundleLabels}),

		"manifests/" + operator + ".clusterserviceversion.yaml": encode(children.ToUnstructured(csv)),
		"catalog/" + operator + "/catalog.yaml":                 s.catalog(csv),
	}
	for _, object := range rest.objects {
		// An account without a namespace is that of its RoleBinding.
		setNamespace(object, "")
		files["manifests/"+object.GetName()+"."+strings.ToLower(object.GetKind())+".yaml"] = encode(object)
	}
	return files, nil
}

// catalog has one version, to which every earlier one upgrades in one step.
func (s source) catalog(csv *v1alpha1.ClusterServiceVersion) []byte {
	type entry = map[string]any
	property := func(kind string, value any) entry { return entry{"type": kind, "value": value} }
	properties := []entry{property("olm.package", entry{"packageName": operator, "version": s.version.String()})}
	for _, apis := range []struct {
		kind string
		list []v1alpha1.CRDDescription
	}{
		{"olm.gvk", csv.Spec.CustomResourceDefinitions.Owned},
		{"olm.gvk.required", csv.Spec.CustomResourceDefinitions.Required},
	} {
		for _, crd := range apis.list {
			_, group, _ := strings.Cut(crd.Name, ".")
			properties = append(properties,
				property(apis.kind, entry{"group": group, "version": crd.Version, "kind": crd.Kind}))
		}
	}
	// A console shows this before the bundle is pulled.
	properties = append(properties, property("olm.csv.metadata", entry{
		"annotations":     csv.Annotations,
		"labels":          csv.Labels,
		"displayName":     csv.Spec.DisplayName,
		"description":     csv.Spec.Description,
		"crdDescriptions": csv.Spec.CustomResourceDefinitions,
		"installModes":    csv.Spec.InstallModes,
		"keywords":        csv.Spec.Keywords,
		"links":           csv.Spec.Links,
		"maturity":        csv.Spec.Maturity,
		"minKubeVersion":  csv.Spec.MinKubeVersion,
		"provider":        csv.Spec.Provider,
	}))
	var documents [][]byte
	for _, document := range []entry{
		{"schema": "olm.package", "name": operator, "defaultChannel": channel, "icon": csv.Spec.Icon[0]},
		{
			"schema":  "olm.channel",
			"package": operator,
			"name":    channel,
			"entries": []entry{{"name": csv.Name, "skipRange": csv.Annotations[v1alpha1.SkipRangeAnnotationKey]}},
		},
		{
			"schema":     "olm.bundle",
			"package":    operator,
			"name":       csv.Name,
			"image":      s.image("-bundle"),
			"properties": properties,
			"relatedImages": append(slices.Clip(csv.Spec.RelatedImages),
				v1alpha1.RelatedImage{Name: "bundle", Image: s.image("-bundle")}),
		},
	} {
		documents = append(documents, encode(document))
	}
	// opm refuses a document that has only a comment.
	return append([]byte(generated), bytes.Join(documents, []byte("---\n"))...)
}
