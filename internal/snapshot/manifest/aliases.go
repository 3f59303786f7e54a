package manifest

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

// maxAliased bounds the text that aliases stand for. The parser bounds only the number of values, however long each is.
const maxAliased = 32 << 20

// aliases adds up what the aliases of all inputs repeat, without repeating it.
type aliases struct {
	bytes    int
	anchored map[*yaml.Node]int
}

// measure returns about the size that a node has as JSON.
func (a *aliases) measure(node *yaml.Node) (int, error) {
	if node.Kind == yaml.AliasNode {
		// An anchor that contains its own alias has no size yet. The parser refuses it.
		a.bytes += a.anchored[node.Alias]
		if a.bytes > maxAliased {
			return 0, fmt.Errorf("line %d: with the alias *%s, aliases repeat more than the limit of %d MiB", node.Line,
				node.Value, maxAliased>>20)
		}
		return a.anchored[node.Alias], nil
	}
	size := len(node.Value) + len(`"",`)
	for _, object := range node.Content {
		more, err := a.measure(object)
		if err != nil {
			return 0, err
		}
		size += more
	}
	if node.Anchor != "" {
		if a.anchored == nil {
			a.anchored = map[*yaml.Node]int{}
		}
		a.anchored[node] = size
	}
	return size, nil
}
