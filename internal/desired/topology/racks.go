package topology

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
)

type rack struct {
	name  string
	zone  string
	nodes int
}

// assignRacks finds a rack for each node that has none. A node that has one keeps it, and one that had one gets it
// back, since the OSDs on its disks are in that rack.
func assignRacks(nodes nodeindex.List, former map[string]string, wanted int) map[string]string {
	if sizes(nodes, rook.LabelRack)[""] == 0 {
		return map[string]string{}
	}
	var racks []*rack
	waiting, assigned := map[string][]string{}, map[string]string{}
	for _, node := range nodes.Items {
		name, zone := node.Labels[rook.LabelRack], node.Labels[corev1.LabelTopologyZone]
		if name == "" && former[node.Name] != "" {
			name, assigned[node.Name] = former[node.Name], former[node.Name]
		}
		if name == "" {
			waiting[zone] = append(waiting[zone], node.Name)
			continue
		}
		i := slices.IndexFunc(racks, func(r *rack) bool { return r.name == name })
		if i < 0 {
			i = len(racks)
			racks = append(racks, &rack{name: name, zone: zone})
		}
		racks[i].nodes++
	}

	// Zones take turns, the fullest first, so that each has a rack before any has two.
	zones := slices.SortedFunc(maps.Keys(waiting), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(waiting[b]), len(waiting[a])), cmp.Compare(a, b))
	})
	for round := 0; len(zones) > 0 && round < len(waiting[zones[0]]); round++ {
		for _, zone := range zones {
			if round >= len(waiting[zone]) {
				break
			}
			chosen := emptiest(racks, zone)
			if chosen == nil || len(racks) < wanted {
				chosen = &rack{name: unusedName(racks), zone: zone}
				racks = append(racks, chosen)
			}
			chosen.nodes++
			assigned[waiting[zone][round]] = chosen.name
		}
	}
	return assigned
}

func emptiest(racks []*rack, zone string) *rack {
	var found *rack
	for _, r := range racks {
		if r.zone == zone &&
			(found == nil || cmp.Or(cmp.Compare(r.nodes, found.nodes), cmp.Compare(r.name, found.name)) < 0) {
			found = r
		}
	}
	return found
}

func unusedName(racks []*rack) string {
	for i := 0; ; i++ {
		name := fmt.Sprintf("rack%d", i)
		if !slices.ContainsFunc(racks, func(r *rack) bool { return r.name == name }) {
			return name
		}
	}
}
