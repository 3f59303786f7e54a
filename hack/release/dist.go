package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roost-operator/roost/hack/release/image"
)

// programsDir is where the Makefile has put each platform's programs, below OS/ARCH.
const programsDir = "programs"

// clearDist removes only what a release has, since the directory is the user's to name.
func clearDist(out string) (err error) {
	for _, pattern := range []string{
		programsDir + "/*/*/roost*", imagesDir + "/blobs/sha256", "roost_v*.tar.gz", "roost-*.tgz",
	} {
		found, _ := fs.Glob(os.DirFS(out), pattern) // the patterns are well formed
		for _, name := range found {
			err = errors.Join(err, os.RemoveAll(filepath.Join(out, name)))
		}
	}
	return err
}

func writeDist(s source, platforms []string, out string) error {
	binaries := filepath.Join(out, programsDir)
	bundle, noBundle := s.bundle()
	chart, noChart := s.chart()
	licence, noLicence := fs.ReadFile(s.files, "LICENSE")
	packed, noArchive := archive(chart.under("roost"))
	if err := errors.Join(noBundle, noChart, noLicence, noArchive); err != nil {
		return err
	}
	files := tree{"install.yaml": s.installFile(), "roost-" + s.version.String() + ".tgz": packed}
	operators := map[string][]byte{}
	var downloads []download
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		cli, err := os.ReadFile(filepath.Join(binaries, platform, "roost"))
		if err == nil && system == "linux" {
			operators[arch], err = os.ReadFile(filepath.Join(binaries, platform, operator))
		}
		if err != nil {
			return err
		}
		// A second copy, since krew refuses an archive with a link in it.
		name := fmt.Sprintf("roost_%s_%s_%s.tar.gz", s.tag, system, arch)
		files[name], err = archive(tree{"roost": cli, "kubectl-roost": cli, "LICENSE": licence}, "roost",
			"kubectl-roost")
		if err != nil {
			return err
		}
		downloads = append(downloads, download{system, arch, name, checksum(files[name])})
	}
	files["roost.yaml"] = s.krewManifest(downloads)
	sums := ""
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums += checksum(files[name]) + "  " + name + "\n"
	}
	files["checksums.txt"] = []byte(sums)
	if err := errors.Join(files.write(out), bundle.replace(out, "bundle")); err != nil {
		return err
	}
	return errors.Join(validateBundle(filepath.Join(out, "bundle")), s.writeImages(operators, licence, bundle, out))
}

func checksum(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func archive(files tree, programs ...string) ([]byte, error) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	err := errors.Join(image.Tar(zipped, files, programs...), zipped.Close())
	return packed.Bytes(), err
}

type download struct{ system, arch, file, checksum string }

func (s source) krewManifest(downloads []download) []byte {
	type entry = map[string]any
	repository := s.base.Annotations["repository"]
	var platforms []entry
	for _, d := range downloads {
		platforms = append(platforms, entry{
			"selector": entry{"matchLabels": entry{"os": d.system, "arch": d.arch}},
			"uri":      repository + "/releases/download/" + s.tag + "/" + d.file,
			"sha256":   d.checksum,
			"files":    []entry{{"from": "kubectl-roost", "to": "."}, {"from": "LICENSE", "to": "."}},
			"bin":      "kubectl-roost",
		})
	}
	return encode(entry{
		"apiVersion": "krew.googlecontainertools.github.com/v1alpha2",
		"kind":       "Plugin",
		"metadata":   entry{"name": "roost"},
		"spec": entry{
			"version":          s.tag,
			"homepage":         repository,
			"platforms":        platforms,
			"shortDescription": "See where Ceph's daemons go before you apply",
			"description": "Checks a StorageCluster, explains each pod's placement, and shows what an edit " +
				"restarts\nand " +
				"what survives a drain. It runs on a cluster or on files.\n",
		},
	})
}
