// Package nodeindex answers questions about a list of nodes, and remembers the answers while the list has an Index.
// Most edits ask just what the last one did, and so need not look at thousands of nodes again.
//
// An Index is found by its list, so that all else can go on passing plain slices. With or without one, the answers are the same.
package nodeindex

import (
	"encoding/json"
	"reflect"
	"runtime"
	"sync"
	"weak"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/lru"
)

// These bound the memory. At 5,000 nodes, an answer takes some tens of KB and a derived list 4 MB.
const (
	maxAnswers = 256
	maxDerived = 4
)

// Index is a list of nodes that nothing writes to any more, nor to the answers about it.
type Index struct {
	Nodes            []corev1.Node
	answers, derived *lru.Cache
}

// span tells a list from every other that exists at the same time.
type span struct {
	first  uintptr
	length int
}

func spanOf(nodes []corev1.Node) span { return span{reflect.ValueOf(nodes).Pointer(), len(nodes)} }

// indexes has a weak pointer for each span, so that an Index lasts only as long as its owner keeps it.
var indexes sync.Map

// New indexes a list for as long as the result is kept.
func New(nodes []corev1.Node) *Index {
	index := &Index{nodes, lru.New(maxAnswers), lru.New(maxDerived)}
	if len(nodes) > 0 {
		key, pointer := spanOf(nodes), weak.Make(index)
		indexes.Store(key, pointer)
		runtime.AddCleanup(index, func(key span) { indexes.CompareAndDelete(key, pointer) }, key)
	}
	return index
}

func indexOf(nodes []corev1.Node) *Index {
	found, _ := indexes.Load(spanOf(nodes))
	pointer, _ := found.(weak.Pointer[Index])
	return pointer.Value()
}

// Question names a question, with all that its answer depends on beside the nodes.
type Question struct {
	name  string
	about []any
}

// About takes values that JSON tells apart.
func About(name string, values ...any) Question { return Question{name, values} }

func (q Question) key() string {
	about, _ := json.Marshal(q.about) // API values always encode
	return q.name + string(about)
}

// Answer returns what work returns, or has returned for the same question.
func Answer[T any](nodes []corev1.Node, q Question, work func() T) T {
	index := indexOf(nodes)
	if index == nil {
		return work()
	}
	return remember(index.answers, q.key(), work)
}

// remember lets two callers do the same work at once, rather than have one wait.
func remember[T any](cache *lru.Cache, key string, work func() T) T {
	known, _ := cache.Get(key)
	answer, ok := known.(T)
	if !ok {
		answer = work()
		cache.Add(key, answer)
	}
	return answer
}
