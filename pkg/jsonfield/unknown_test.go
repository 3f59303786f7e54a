package jsonfield

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

func TestUnknownFieldsFollowTheirItems(t *testing.T) {
	type item struct {
		Name string `json:"name"`
		Size int    `json:"size"`
	}
	type object struct {
		Items []item           `json:"items"`
		ByKey map[string]*item `json:"byKey"`
	}
	parse := func(text string) (value any) {
		require.NoError(t, yaml.Unmarshal([]byte(text), &value))
		return value
	}
	kind := reflect.TypeFor[object]()
	require.Nil(t, Unknown(parse(`{items: [{name: a, size: 1}], byKey: {k: {size: 1}}}`), kind))

	unknown := Unknown(parse(`{top: [1], items: [{name: a}, {name: b, extra: x}, {name: c, extra: z}], byKey: {k: `+
		`{size: 1, deep: {er: true}}}}`), kind)
	require.Equal(t,
		parse(`{top: [1], items: [{name: b, size: 2, extra: x}, {name: d}], byKey: {k: {size: 3, deep: {er: true}}}}`),
		Restore(parse(`{items: [{name: b, size: 2}, {name: d}], byKey: {k: {size: 3}}}`), unknown, kind))
}
