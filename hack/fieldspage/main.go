// Command fieldspage prints docs/fields.md: what Roost does with each field of a StorageCluster.
package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roost-operator/roost/internal/spec"
)

const introduction = `# Fields

<!-- Generated from api/v1 and internal/spec/support.go by "make generate". -->

Roost accepts and keeps every field of ocs-operator's StorageCluster. ` + "`kubectl explain storagecluster.spec`" +
	` describes each, and
[Storage](storage.md) shows them at work. A listed field includes everything below it.
`

func main() {
	fmt.Print(introduction)
	for _, section := range []struct {
		support        spec.Support
		title, meaning string
	}{
		{
			spec.NotHandled, "Not handled",
			"Roost does not act on these. Setting one gives a warning, mostly `FieldNotHandled`. " +
				"Erasure coding where Ceph cannot have it is an error.",
		},
		{spec.Retired, "Retired", "ocs-operator has dropped these too. Setting one gives the warning `FieldRetired`."},
		{
			spec.Handled, "Handled",
			"A test fails unless each of these can change what Roost writes, or when. One that is set and has no " +
				"effect, such as NFS's log level without NFS, gives the warning `NoEffect`.",
		},
	} {
		fmt.Printf("\n## %s\n\n%s\n\n", section.title, section.meaning)
		for _, path := range topmost(spec.Fields(), section.support) {
			fmt.Printf("- `%s`\n", path)
		}
	}
}

// topmost returns the paths of the fields that have this support. Where everything below a parent has it, the parent
// is listed instead.
func topmost(fields []spec.Field, support spec.Support) (paths []string) {
	uniform := func(parent string) bool {
		return !slices.ContainsFunc(fields, func(f spec.Field) bool {
			return f.Support != support && strings.HasPrefix(f.Path+".", parent+".")
		})
	}
	for _, field := range fields {
		steps := strings.Split(field.Path, ".")
		for depth := 1; field.Support == support && depth <= len(steps); depth++ {
			if parent := strings.Join(steps[:depth], "."); uniform(parent) {
				paths = append(paths, strings.TrimSuffix(parent, "[]"))
				break
			}
		}
	}
	return slices.Compact(paths)
}
