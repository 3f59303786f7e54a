// Package nodeindex answers queries about a list of nodes, and memoizes the answers for as long as the list is kept.
// Most edits make the same queries as the last one, so they need not read thousands of nodes again.
package nodeindex

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/lru"
)

// These bound the memory. At 5,000 nodes, an answer takes some tens of KB and a derived list 4 MB.
const (
	maxAnswers = 256
	maxDerived = 4
)

// List is a list of nodes. One that New returns has an index, and nothing may write to its nodes or to the answers
// about them. One that is written as a literal has no index, and gives the same answers more slowly.
type List struct {
	Items []corev1.Node
	index *index
}

type index struct{ answers, derived *lru.Cache }

// New returns a list with an index.
func New(nodes []corev1.Node) List {
	return List{nodes, &index{lru.New(maxAnswers), lru.New(maxDerived)}}
}

// Query identifies a query by its name and by everything that its answer depends on beside the nodes.
type Query struct {
	name      string
	arguments []any
}

// NewQuery takes arguments that differ in their JSON.
func NewQuery(name string, arguments ...any) Query { return Query{name, arguments} }

func (q Query) key() string {
	arguments, _ := json.Marshal(q.arguments) // API values always encode
	return q.name + string(arguments)
}

// Memoize returns what compute returns, or what it has returned for the same query.
func Memoize[T any](nodes List, q Query, compute func() T) T {
	if nodes.index == nil {
		return compute()
	}
	return memoize(nodes.index.answers, q.key(), compute)
}

// memoize lets two callers compute the same answer at once, so that neither waits for the other.
func memoize[T any](cache *lru.Cache, key string, compute func() T) T {
	known, _ := cache.Get(key)
	answer, ok := known.(T)
	if !ok {
		answer = compute()
		cache.Add(key, answer)
	}
	return answer
}
