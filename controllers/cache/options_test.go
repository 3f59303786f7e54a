package cache

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"

	"github.com/roost-operator/roost/internal/snapshot/observe"
)

func TestAListThatExpiresIsNeverTakenForWhole(t *testing.T) {
	expires := true
	source := &toolscache.ListWatch{
		ListWithContextFunc: func(_ context.Context, options metav1.ListOptions) (runtime.Object, error) {
			page := &corev1.NodeList{
				Items: []corev1.Node{{
					ObjectMeta: metav1.ObjectMeta{
						Name: fmt.Sprint("after-", options.Continue), Annotations: map[string]string{"a": "b"},
					},
				}},
			}
			if options.Continue == "" {
				page.Continue = "first"
			} else if expires {
				return nil, apierrors.NewResourceExpired("compacted")
			}
			return page, nil
		},
	}
	lister := pager.New(toolscache.ToListerWatcherWithContext(inTrimmedPages(source,
		transform(observe.TrimNode))).ListWithContext)
	_, _, err := lister.List(t.Context(), metav1.ListOptions{})
	require.Error(t, err)

	expires = false
	list, _, err := lister.List(t.Context(), metav1.ListOptions{})
	require.NoError(t, err)
	nodes, err := meta.ExtractList(list)
	require.NoError(t, err)
	require.Equal(t, []runtime.Object{
		&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "after-"}},
		&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "after-first"}},
	}, nodes)
}
