package main

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	registryv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/spf13/cobra"

	"github.com/roost-operator/roost/hack/release/image"
)

const (
	imagesDir = "images"
	// annotationName gives an image in a layout its name, for "release push" and for containerd's import.
	annotationName = "org.opencontainers.image.ref.name"
	nobody         = "65532:65532"
)

// writeImages writes the operator's, the bundle's and the catalog's as one OCI layout. None has a base image.
func (s source) writeImages(operators map[string][]byte, licence []byte, bundle tree, out string) error {
	about := map[string]string{
		"org.opencontainers.image.source":   s.base.Annotations["repository"],
		"org.opencontainers.image.version":  s.tag,
		"org.opencontainers.image.licenses": "Apache-2.0",
	}
	catalog := tree{}
	for file, content := range bundle.only("catalog") {
		catalog["configs"+strings.TrimPrefix(file, "catalog")] = content
	}
	contents := map[string]func(arch string) (tree, registryv1.Config){
		"": func(arch string) (tree, registryv1.Config) {
			return tree{operator: operators[arch], "licenses/LICENSE": licence}, registryv1.Config{
				Entrypoint: []string{"/" + operator}, User: nobody, Labels: about,
			}
		},
		"-bundle": func(string) (tree, registryv1.Config) {
			return bundle.only("manifests", "metadata"), registryv1.Config{User: nobody, Labels: bundleLabels}
		},
		"-catalog": func(string) (tree, registryv1.Config) {
			return catalog, registryv1.Config{
				User: nobody, Labels: map[string]string{"operators.operatorframework.io.index.configs.v1": "/configs"},
			}
		},
	}
	if len(operators) == 0 {
		return nil
	}
	dir, err := layout.Write(filepath.Join(out, imagesDir), empty.Index)
	if err != nil {
		return err
	}
	for _, suffix := range slices.Sorted(maps.Keys(contents)) {
		var index registryv1.ImageIndex = empty.Index
		for _, arch := range slices.Sorted(maps.Keys(operators)) {
			files, config := contents[suffix](arch)
			one, err := image.New(arch, config, files, operator)
			if err != nil {
				return err
			}
			index = mutate.AppendManifests(index, mutate.IndexAddendum{
				Add:        one,
				Descriptor: registryv1.Descriptor{Platform: &registryv1.Platform{OS: "linux", Architecture: arch}},
			})
		}
		err = errors.Join(err,
			dir.AppendIndex(index, layout.WithAnnotations(map[string]string{annotationName: s.image(suffix)})))
	}
	return err
}

// push logs in as Docker and Podman do.
func push(cmd *cobra.Command, out string) error {
	all, err := layout.ImageIndexFromPath(filepath.Join(out, imagesDir))
	if err != nil {
		return fmt.Errorf("run \"make dist\" first: %w", err)
	}
	listed, err := all.IndexManifest()
	if err != nil {
		return err
	}
	for _, entry := range listed.Manifests {
		reference, unnamed := name.ParseReference(entry.Annotations[annotationName])
		index, err := all.ImageIndex(entry.Digest)
		if err = errors.Join(unnamed, err); err == nil {
			err = remote.WriteIndex(reference, index, remote.WithContext(cmd.Context()),
				remote.WithAuthFromKeychain(authn.DefaultKeychain))
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Pushed %s@%s\n", reference, entry.Digest)
	}
	return nil
}
