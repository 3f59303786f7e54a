package cache

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/nodeindex"
)

// nodeCache gives every reconcile the same indexed list of nodes, until a field that Roost reads changes on some node.
type nodeCache struct {
	// texts has the labels that many nodes share, so that each is in memory once.
	texts *lru.Cache

	lock sync.Mutex
	// store is the informer's own store. An event handler could learn of a change only after a reconcile has started on
	// it.
	store toolscache.Store
	nodes nodeindex.List
	// seen has each object of the store that is known to match the index.
	seen map[*corev1.Node]struct{}
}

func newNodeCache() *nodeCache { return &nodeCache{texts: lru.New(1024)} }

func (c *nodeCache) follow(store toolscache.Store) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.store = store
}

// trim returns what the informer keeps of a node.
func (c *nodeCache) trim(node *corev1.Node) *corev1.Node {
	trimmed := observe.TrimNode(node)
	trimmed.Labels = make(map[string]string, len(node.Labels))
	for key, value := range node.Labels {
		trimmed.Labels[c.shared(key)] = c.shared(value)
	}
	trimmed.Status.NodeInfo.KernelVersion = c.shared(trimmed.Status.NodeInfo.KernelVersion)
	return trimmed
}

func (c *nodeCache) shared(text string) string {
	known, _ := c.texts.Get(text)
	if first, ok := known.(string); ok {
		return first
	}
	c.texts.Add(text, text)
	return text
}

// current returns the nodes in order of name. Their resourceVersion may be old.
func (c *nodeCache) current(ctx context.Context, cached client.Reader) (nodeindex.List, error) {
	// This starts the informer, and waits for it.
	if err := cached.Get(ctx, client.ObjectKey{Name: "-"}, &corev1.Node{}); client.IgnoreNotFound(err) != nil {
		return nodeindex.List{}, fmt.Errorf("listing nodes: %w", err)
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	objects := c.store.List()
	same := c.seen != nil && len(objects) == len(c.nodes.Items)
	renewed := false
	for i := 0; i < len(objects) && same; i++ {
		node := AsNode(objects[i])
		if _, seen := c.seen[node]; !seen {
			same, renewed = c.matches(node), true
		}
	}
	if !same || renewed {
		c.seen = make(map[*corev1.Node]struct{}, len(objects))
		for _, object := range objects {
			c.seen[AsNode(object)] = struct{}{}
		}
	}
	if !same {
		nodes := make([]corev1.Node, 0, len(objects))
		for _, node := range slices.SortedFunc(maps.Keys(c.seen), func(a, b *corev1.Node) int {
			return strings.Compare(a.Name, b.Name)
		}) {
			nodes = append(nodes, *node)
		}
		c.nodes = nodeindex.New(nodes)
	}
	return c.nodes, nil
}

// AsNode returns an object of the node informer as its type.
func AsNode(object any) *corev1.Node {
	return object.(*corev1.Node) //nolint:forcetypeassert // the store is that of the nodes
}

func (c *nodeCache) matches(node *corev1.Node) bool {
	i, found := slices.BinarySearchFunc(c.nodes.Items, node.Name, func(n corev1.Node, name string) int {
		return strings.Compare(n.Name, name)
	})
	return found && maps.Equal(node.Labels, c.nodes.Items[i].Labels) && SameSpecAndStatus(node, &c.nodes.Items[i])
}

// SameSpecAndStatus compares the taints, cordon, capacity, kernel, addresses and kind of provider, which is all that
// the cache has beside the metadata.
func SameSpecAndStatus(a, b *corev1.Node) bool {
	return equality.Semantic.DeepEqual(a.Spec, b.Spec) && equality.Semantic.DeepEqual(a.Status, b.Status)
}
