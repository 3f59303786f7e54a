package apply

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/pkg/rook"
)

// labelRack labels a node with its rack. It fails if the node's labels have changed since the decision, so it never
// replaces a rack that someone has just set.
func (a *Applier) labelRack(ctx context.Context, topo topology.Topology, name string) error {
	i, inUse := slices.BinarySearchFunc(topo.Nodes.Items, name, func(node corev1.Node, name string) int {
		return strings.Compare(node.Name, name)
	})
	if !inUse {
		return nil
	}
	node, rack := &corev1.Node{}, labels.Set{rook.LabelRack: topo.NewRacks[name]}
	if err := a.Client.Get(ctx, client.ObjectKey{Name: name}, node); client.IgnoreNotFound(err) != nil {
		return err
	} else if err != nil || !maps.Equal(labels.Merge(node.Labels, rack), topo.Nodes.Items[i].Labels) ||
		node.Labels[rook.LabelRack] != "" {
		return ErrStale
	}
	if err := a.patchMetadata(ctx, node, &corev1.Node{}, rack, nil); err != nil {
		return fmt.Errorf("labelling node %s: %w", name, err)
	}
	ctrl.LoggerFrom(ctx).Info("Labelled a node with its rack", "node", name, "rack", topo.NewRacks[name])
	return nil
}
