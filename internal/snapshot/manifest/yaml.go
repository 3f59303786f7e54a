package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// byteOrderMark matches the marks that joined files have at the start of each document.
var byteOrderMark = regexp.MustCompile(`(?m)^\x{feff}`)

func parseYAML(data []byte, repeated *aliases) ([]value, error) {
	var values []value
	if bytes.Contains(data, []byte("\ufeff")) {
		data = byteOrderMark.ReplaceAll(data, nil)
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, withCause(err, data)
		}
		overridden := resolveMergeKeys(&document)
		if err := asKubectlReads(&document); err != nil {
			return nil, err
		}
		if _, err := repeated.measure(&document); err != nil {
			return nil, err
		}
		var content any
		if err := document.Decode(&content); err != nil {
			return nil, err
		}
		if content == nil {
			continue
		}
		encoded, err := json.Marshal(content)
		if err == nil {
			content, err = fromJSON(encoded)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", document.Line, err)
		}
		values = append(values, value{content, document.Content[0].Line, overridden})
	}
}

var (
	oldTrue  = regexp.MustCompile(`^(y|Y|yes|Yes|YES|on|On|ON)$`)
	oldFalse = regexp.MustCompile(`^(n|N|no|No|NO|off|Off|OFF)$`)
)

// maxKeys bounds a map, since the parser compares each of its keys with every other.
const maxKeys = 10_000

// asKubectlReads makes a YAML 1.2 tree mean what it does to kubectl, which reads YAML 1.1:
// a bare yes or off is a boolean, a date is text, and so is every key.
func asKubectlReads(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode {
		if err := checkKeys(node); err != nil {
			return err
		}
	}
	for i, object := range node.Content {
		switch isKey := node.Kind == yaml.MappingNode && i%2 == 0; {
		case object.Kind != yaml.ScalarNode:
			if err := asKubectlReads(object); err != nil {
				return err
			}
		case isKey && object.Tag != mergeTag, object.Tag == "!!timestamp":
			object.Tag = "!!str"
		case object.Style == 0 && len(object.Value) <= len("yes") &&
			(oldTrue.MatchString(object.Value) || oldFalse.MatchString(object.Value)):
			object.Tag = "!!bool"
			object.Value = strconv.FormatBool(oldTrue.MatchString(object.Value))
		}
	}
	return nil
}

func checkKeys(mapping *yaml.Node) error {
	if len(mapping.Content) > 2*maxKeys {
		return fmt.Errorf("line %d: this map is over the limit of %d keys", mapping.Line, maxKeys)
	}
	lines := map[string]int{}
	for i := 0; i < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		if key.Kind != yaml.ScalarNode {
			return fmt.Errorf("line %d: a key must be plain text; is this a template with {{ }} still in it?", key.Line)
		}
		if first, repeated := lines[key.Value]; repeated {
			return fmt.Errorf("line %d: the key %q repeats that of line %d, and one of them would be lost; "+
				"merge the two, or put \"---\" between two objects", key.Line, key.Value, first)
		}
		lines[key.Value] = key.Line
	}
	return nil
}

var pastedIn = regexp.MustCompile(`(?m)^ *\t|^[^#\n]*\x{a0}|^` + "```")

// withCause names the pasted-in character behind a syntax error, if there is one.
func withCause(err error, data []byte) error {
	if at := pastedIn.FindIndex(data); at != nil {
		line := 1 + bytes.Count(data[:at[0]], []byte("\n"))
		return fmt.Errorf("%w (line %d is indented with a tab, or has a no-break space or a Markdown fence)", err, line)
	}
	return err
}
