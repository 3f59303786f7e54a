// Package image makes container images and archives from files in memory. The same files give the same bytes.
package image

import (
	"archive/tar"
	"bytes"
	"io"
	"maps"
	"slices"
	"time"

	registryv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// New returns a Linux image that has these files and no others. Those named as programs may be run.
func New(arch string, config registryv1.Config, files map[string][]byte, programs ...string) (registryv1.Image, error) {
	var packed bytes.Buffer
	if err := Tar(&packed, files, programs...); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(packed.Bytes())), nil }
	layer, err := tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	base, err = mutate.ConfigFile(base,
		&registryv1.ConfigFile{
			OS: "linux", Architecture: arch, Config: config, RootFS: registryv1.RootFS{Type: "layers"},
		})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

// Tar writes the files by name, all of one age and owner.
func Tar(out io.Writer, files map[string][]byte, programs ...string) error {
	archive := tar.NewWriter(out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &tar.Header{
			Name:    name,
			Size:    int64(len(files[name])),
			Mode:    0o644,
			ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
		}
		if slices.Contains(programs, name) {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
