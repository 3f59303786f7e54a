package render

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

func TestEachServiceOfTheCatalogHasOneRenderer(t *testing.T) {
	var rendered []daemon.Kind
	for _, service := range renderers {
		rendered = append(rendered, service.kind)
	}
	require.ElementsMatch(t, catalog.Kinds(func(e *catalog.Daemon) bool { return e.Service != nil }), rendered)
}
