package manifest

import (
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
)

const mergeTag = "!!merge"

// resolveMergeKeys rewrites the maps of a tree so that the parser merges as kubectl does. To kubectl the last entry
// wins, so "<<" replaces the keys before it. It returns a note for each of those.
func resolveMergeKeys(node *yaml.Node) (overridden []string) {
	for _, child := range node.Content {
		overridden = append(overridden, resolveMergeKeys(child)...)
	}
	hasMergeKey := false
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		hasMergeKey = hasMergeKey || isMergeKey(node.Content[i])
	}
	if !hasMergeKey {
		return overridden
	}
	var kept, sources []*yaml.Node
	var mergeKey *yaml.Node
	merged, visited := sets.New[string](), sets.New[*yaml.Node]()
	for i := len(node.Content) - 2; i >= 0; i -= 2 {
		switch key, value := node.Content[i], node.Content[i+1]; {
		case isMergeKey(key):
			mergeKey = key
			sources = append(sources, sourcesOf(value)...)
			addKeys(value, merged, visited)
		case merged.Has(key.Value):
			overridden = append(overridden, fmt.Sprintf("line %d: the \"<<\" of line %d replaces the key %q, as it "+
				"does for kubectl; to keep the key, put it after the \"<<\"", key.Line, mergeKey.Line, key.Value))
		default:
			kept = append(kept, value, key)
		}
	}
	slices.Reverse(kept)
	kept = append(kept, mergeKey, &yaml.Node{Kind: yaml.SequenceNode, Tag: "!!seq", Content: sources})
	node.Content = kept
	return overridden
}

func isMergeKey(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == mergeTag }

func sourcesOf(value *yaml.Node) []*yaml.Node {
	if value.Kind == yaml.SequenceNode {
		return value.Content
	}
	return []*yaml.Node{value}
}

// addKeys adds the keys that the value of a merge key brings.
func addKeys(value *yaml.Node, keys sets.Set[string], visited sets.Set[*yaml.Node]) {
	for _, source := range sourcesOf(value) {
		source = cmp.Or(source.Alias, source)
		if visited.Has(source) || source.Kind != yaml.MappingNode {
			continue
		}
		visited.Insert(source)
		for i := 0; i < len(source.Content); i += 2 {
			if isMergeKey(source.Content[i]) {
				addKeys(source.Content[i+1], keys, visited)
			} else {
				keys.Insert(source.Content[i].Value)
			}
		}
	}
}
