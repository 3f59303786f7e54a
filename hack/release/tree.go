package main

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// tree is the content of files, by their paths.
type tree map[string][]byte

func (t tree) under(dir string) tree {
	moved := tree{}
	for name, content := range t {
		moved[path.Join(dir, name)] = content
	}
	return moved
}

// only keeps the files below these directories.
func (t tree) only(dirs ...string) tree {
	kept := tree{}
	for name, content := range t {
		for _, dir := range dirs {
			if strings.HasPrefix(name, dir+"/") {
				kept[name] = content
			}
		}
	}
	return kept
}

// replace makes the files all that a directory has, so that none is left over from an earlier run.
func (t tree) replace(root, dir string) error {
	err := os.RemoveAll(filepath.Join(root, dir))
	return errors.Join(err, t.write(filepath.Join(root, dir)))
}

func (t tree) write(dir string) (err error) {
	for name, content := range t {
		file := filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644))
	}
	return err
}
