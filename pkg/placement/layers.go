package placement

import (
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
)

const (
	requiredField  = "requiredDuringSchedulingIgnoredDuringExecution"
	preferredField = "preferredDuringSchedulingIgnoredDuringExecution"
)

// layer is one place where a user writes rules.
type layer struct {
	ocsv1.Placement
	path *field.Path
	// daemon is whose layer it is. It is empty for "all".
	daemon daemon.Kind
	// defaultsOff says that the layer is "KEY: {}".
	defaultsOff bool
}

// narrows reports whether the layer's node affinity is ANDed with that of less specific layers.
func (l layer) narrows() bool { return l.daemon == daemon.OSD || l.daemon == daemon.OSDPrepare }

func (l layer) source(name string) Source {
	return sourceAt(l.path.Child(name), l.daemon)
}

// stack is the layers of one daemon, least specific first.
type stack []layer

// defaultsOff reports whether the defaults of "all" (own is false) or of the daemon's own key are turned off.
func (s stack) defaultsOff(own bool) bool {
	return slices.ContainsFunc(s, func(l layer) bool { return l.defaultsOff && (l.daemon != "") == own })
}

// keyDaemons gives the daemon of each key that has an effect.
var keyDaemons = func() map[ocsv1.PlacementKey]daemon.Kind {
	kinds := map[ocsv1.PlacementKey]daemon.Kind{ocsv1.KeyAll: "", ocsv1.KeyOSDPrepare: daemon.OSDPrepare}
	for _, e := range catalog.All {
		if e.Key != "" {
			kinds[e.Key] = e.Kind
		}
	}
	return kinds
}()

func keyPath(key ocsv1.PlacementKey) *field.Path { return spec.Path().Child("placement", string(key)) }

func keyLayers(s *ocsv1.StorageClusterSpec, keys ...ocsv1.PlacementKey) stack {
	var layers stack
	for _, key := range keys {
		if p, written := s.Placement[key]; written {
			layers = append(layers, layer{p, keyPath(key), keyDaemons[key], reflect.ValueOf(p).IsZero()})
		}
	}
	return layers
}

func setLayers(s *ocsv1.StorageClusterSpec, i int) (osd, prepare layer) {
	set := &s.StorageDeviceSets[i]
	return layer{Placement: set.Placement, path: spec.SetPath(i).Child("placement"), daemon: daemon.OSD},
		layer{Placement: set.PreparePlacement, path: spec.SetPath(i).Child("preparePlacement"), daemon: daemon.OSDPrepare}
}

func osdStack(s *ocsv1.StorageClusterSpec, i int) stack {
	own, _ := setLayers(s, i)
	return append(keyLayers(s, ocsv1.KeyAll, ocsv1.KeyOSD), own)
}

func prepareStack(s *ocsv1.StorageClusterSpec, i int) stack {
	_, own := setLayers(s, i)
	return slices.Concat(osdStack(s, i), keyLayers(s, ocsv1.KeyOSDPrepare, ocsv1.KeyPrepareOSD), stack{own})
}
