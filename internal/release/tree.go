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

func (t tree) under(folder string) tree {
	moved := tree{}
	for name, content := range t {
		moved[path.Join(folder, name)] = content
	}
	return moved
}

// only keeps the files below these folders.
func (t tree) only(folders ...string) tree {
	kept := tree{}
	for name, content := range t {
		for _, folder := range folders {
			if strings.HasPrefix(name, folder+"/") {
				kept[name] = content
			}
		}
	}
	return kept
}

// replace makes the files all that a folder has, so that none is left over from an earlier run.
func (t tree) replace(root, folder string) error {
	err := os.RemoveAll(filepath.Join(root, folder))
	return errors.Join(err, t.write(filepath.Join(root, folder)))
}

func (t tree) write(folder string) (err error) {
	for name, content := range t {
		file := filepath.Join(folder, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644))
	}
	return err
}
