package controllers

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

	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/observe"
)

// nodeCache gives every pass the same indexed list, until a node changes in something that Roost reads.
type nodeCache struct {
	// texts has the labels that many nodes share, so that each is in memory once.
	texts *lru.Cache

	lock sync.Mutex
	// store is the informer's own, since any handler hears of a change only after a pass could have seen it.
	store toolscache.Store
	index *nodeindex.Index
	// seen has each object of the store that is known to match the index.
	seen map[*corev1.Node]struct{}
}

func newNodeCache() *nodeCache { return &nodeCache{texts: lru.New(1024)} }

func (c *nodeCache) follow(store toolscache.Store) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.store = store
}

// slim is what the informer keeps of a node.
func (c *nodeCache) slim(node *corev1.Node) *corev1.Node {
	slim := observe.SlimNode(node)
	slim.Labels = make(map[string]string, len(node.Labels))
	for key, value := range node.Labels {
		slim.Labels[c.shared(key)] = c.shared(value)
	}
	slim.Status.NodeInfo.KernelVersion = c.shared(slim.Status.NodeInfo.KernelVersion)
	return slim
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
func (c *nodeCache) current(ctx context.Context, cached client.Reader) (*nodeindex.Index, error) {
	// This starts the informer, and waits for it.
	if err := cached.Get(ctx, client.ObjectKey{Name: "-"}, &corev1.Node{}); client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("listing nodes: %w", err)
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	objects := c.store.List()
	same, renewed := c.index != nil && len(objects) == len(c.index.Nodes), false
	for i := 0; i < len(objects) && same; i++ {
		node := asNode(objects[i])
		if _, seen := c.seen[node]; !seen {
			same, renewed = c.matches(node), true
		}
	}
	if !same || renewed {
		c.seen = make(map[*corev1.Node]struct{}, len(objects))
		for _, object := range objects {
			c.seen[asNode(object)] = struct{}{}
		}
	}
	if !same {
		nodes := make([]corev1.Node, 0, len(objects))
		for _, node := range slices.SortedFunc(maps.Keys(c.seen), func(a, b *corev1.Node) int { return strings.Compare(a.Name, b.Name) }) {
			nodes = append(nodes, *node)
		}
		c.index = nodeindex.New(nodes)
	}
	return c.index, nil
}

func asNode(object any) *corev1.Node {
	return object.(*corev1.Node) //nolint:forcetypeassert // the store is that of the nodes
}

func (c *nodeCache) matches(node *corev1.Node) bool {
	i, found := slices.BinarySearchFunc(c.index.Nodes, node.Name, func(n corev1.Node, name string) int { return strings.Compare(n.Name, name) })
	return found && maps.Equal(node.Labels, c.index.Nodes[i].Labels) && sameOffer(node, &c.index.Nodes[i])
}

// sameOffer compares the taints, cordon, capacity, kernel, and kinds of provider and address, which is all that the cache has beside the metadata.
func sameOffer(a, b *corev1.Node) bool {
	return equality.Semantic.DeepEqual(a.Spec, b.Spec) && equality.Semantic.DeepEqual(a.Status, b.Status)
}
