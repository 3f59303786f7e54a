// Command fieldspage prints docs/fields.md: what Roost does with each field of a StorageCluster.
package main

import (
	"fmt"

	"github.com/roost-operator/roost/internal/spec"
)

const introduction = `# Fields

<!-- Generated from api/v1 and internal/spec/support.go by "make generate". -->

Roost accepts and keeps every field of ocs-operator's StorageCluster. ` + "`kubectl explain storagecluster.spec`" + ` describes each, and
[Storage](storage.md) shows them at work. What lies below a field that is listed here goes with it.
`

func main() {
	fmt.Print(introduction)
	for _, section := range []struct {
		support        spec.Support
		title, meaning string
	}{
		{spec.NotHandled, "Not handled", "Roost does not act on these. Setting one gives a warning, mostly `FieldNotHandled`. Erasure coding where Ceph cannot have it is an error."},
		{spec.Retired, "Retired", "ocs-operator has dropped these too. Setting one gives the warning `FieldRetired`."},
		{spec.Handled, "Handled", "A test fails unless each of these can change what Roost writes, or when. One that is set and idle, such as NFS's log level without NFS, gives the warning `NoEffect`."},
	} {
		fmt.Printf("\n## %s\n\n%s\n\n", section.title, section.meaning)
		for _, field := range spec.Fields() {
			if field.Support == section.support {
				fmt.Printf("- `%s`\n", field.Path)
			}
		}
	}
}
