package manifest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roost-operator/roost/pkg/text"
)

func (r *Reader) directory(root string) error {
	// collected is the must-gather directory that the walk is in, if any.
	collected, skipped := "", 0
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", root, err)
		}
		path := filepath.Join(root, name)
		if collected != "." && !strings.HasPrefix(name, collected+"/") {
			collected = ""
		}
		if collected == "" && entry.IsDir() && r.Recursive && isMustGather(path) {
			collected = name
		}
		if collected == "" || entry.IsDir() {
			return r.entry(path, name == ".", entry)
		}
		// Among the objects are logs, the output of Ceph's commands, and error messages under the names of manifests.
		before := len(r.Documents)
		if isManifest(path) && !strings.Contains(path, "must_gather_commands") {
			err = r.file(path)
		}
		if errors.Is(err, errTooLarge) {
			return err
		}
		if err != nil || len(r.Documents) == before {
			skipped++
		}
		return nil
	})
	if skipped > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("skipped %s of the must-gather in %s, which have no Kubernetes objects",
			text.Count(skipped, "file"), root))
	}
	return err
}

func isMustGather(dir string) bool {
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	return strings.HasPrefix(filepath.Base(dir), "must-gather") || has("cluster-scoped-resources") ||
		has("timestamp") && (has("namespaces") || has("event-filter.html"))
}

func isManifest(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path)))
}

func (r *Reader) entry(path string, top bool, entry fs.DirEntry) error {
	name := strings.ToLower(entry.Name())
	switch hidden := strings.HasPrefix(name, "."); {
	case top:
	case entry.IsDir() && hidden:
		return fs.SkipDir
	case entry.IsDir() && !r.Recursive:
		r.Notes = append(r.Notes, fmt.Sprintf("skipped the directory %s; -R reads it", path))
		return fs.SkipDir
	case entry.IsDir() || hidden:
	case strings.TrimSuffix(name, filepath.Ext(name)) == "kustomization":
		r.Notes = append(r.Notes,
			fmt.Sprintf("skipped %s; to apply its patches, pipe \"kubectl kustomize\" into -f -", path))
	case isManifest(name):
		if err := r.file(path); !errors.Is(err, errEmpty) {
			return err
		}
		r.Notes = append(r.Notes, path+" is empty")
	default:
		r.Notes = append(r.Notes, fmt.Sprintf("skipped %s, which is not .yaml, .yml or .json", path))
	}
	return nil
}
