// Command rbac prints a file of config/rbac with its generated sections brought up to date.
// Those sections have the rules for the kinds in internal/children.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/roost-operator/roost/internal/children"
)

func main() {
	file, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	updated, err := update(string(file), children.Kinds)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(updated)
}

// section names a generated part of a role.
type section string

const (
	// allNamespaces is what the operator needs of the whole cluster.
	allNamespaces section = "all-namespaces"
	// watchedNamespaces is what the operator needs in each namespace that it watches.
	watchedNamespaces section = "watched-namespaces"
	// viewer is what the CLI needs.
	viewer section = "viewer"
)

var generated = regexp.MustCompile(`(?ms)^(# BEGIN (\S+): generated from internal/children\n).*?^(# END\n)`)

func update(file string, kinds []*children.Kind) (updated string, err error) {
	updated = generated.ReplaceAllStringFunc(file, func(match string) string {
		parts := generated.FindStringSubmatch(match)
		var rules strings.Builder
		for _, kind := range kinds {
			if verbs := verbsOf(kind, section(parts[2])); verbs != "" {
				group := cmp.Or(kind.GroupVersionKind().Group, `""`)
				fmt.Fprintf(&rules, "- {apiGroups: [%s], resources: [%s], verbs: [%s]}\n", group, kind.Resource, verbs)
			}
		}
		if rules.Len() == 0 {
			err = fmt.Errorf("the section %s has no rules; check its name", parts[2])
		}
		return parts[1] + rules.String() + parts[3]
	})
	return updated, err
}

func verbsOf(kind *children.Kind, in section) string {
	const read, write = "get, list, watch", "get, list, watch, create, patch, delete"
	switch {
	case in == viewer:
		return read
	case in == allNamespaces && kind.Scope == children.ClusterScoped:
		return write
	case in == allNamespaces && kind.Scope == children.Shared:
		return "list, watch"
	case in == watchedNamespaces && kind.Scope != children.ClusterScoped:
		return write
	default:
		return ""
	}
}
