package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	kjson "sigs.k8s.io/json"
)

// value is one document, in the types of decoded JSON.
type value struct {
	content any
	line    int
	// overridden has a note for each key that a merge key after it replaces.
	overridden []string
}

// parse reads JSON values that follow each other, as jq prints them, or else YAML documents.
func parse(data []byte, repeated *aliases) ([]value, error) {
	var values []value
	decoder := json.NewDecoder(bytes.NewReader(data))
	line := 1
	read := 0
	for {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return parseYAML(data, repeated)
		}
		start := int(decoder.InputOffset()) - len(raw)
		line += bytes.Count(data[read:start], []byte("\n"))
		read = start
		content, err := fromJSON(raw)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		values = append(values, value{content: content, line: line})
	}
}

func fromJSON(data []byte) (any, error) {
	var content any
	repeated, err := kjson.UnmarshalStrict(data, &content, kjson.DisallowDuplicateFields)
	return content, errors.Join(append(repeated, err)...)
}
