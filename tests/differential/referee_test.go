package differential

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// checker is a real API server and a real kube-scheduler. An extender, which the scheduler
// calls with the nodes that have passed its filters, shows which those are.
type checker struct {
	*cluster.Cluster
	extender *httptest.Server
	// seen follows the pods, claims and volumes, which is far cheaper than asking.
	seen cache.Cache
	pods int

	mutex sync.Mutex
	// offered has the nodes that each pod was first offered. closed are the pods that may take none.
	offered map[types.UID][]string
	closed  map[types.UID]bool
}

const probeMark = "probe.test/only-asking"

func startChecker(ctx context.Context) (*checker, error) {
	// No controller runs that would lift a new node's taint or a volume's finalizer. The other plugins only take time.
	c, err := cluster.Start(ctx, "TaintNodesByCondition", "StorageObjectInUseProtection", "ResourceQuota",
		"LimitRanger", "PodSecurity")
	if err != nil {
		return nil, err
	}
	r := &checker{Cluster: c, offered: map[types.UID][]string{}, closed: map[types.UID]bool{}}
	r.extender = httptest.NewServer(http.HandlerFunc(r.filter))
	config, err := clientcmd.BuildConfigFromFlags("", c.Kubeconfig)
	if err == nil {
		r.seen, err = cache.New(config, cache.Options{})
	}
	if err != nil {
		return r, err
	}
	go func() { _ = r.seen.Start(ctx) }() // a read fails if this does
	r.seen.WaitForCacheSync(ctx)
	return r, errors.Join(
		c.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: fixture.Namespace}}),
		c.StartScheduler(fmt.Sprintf(
			"extenders: [{urlPrefix: %q, filterVerb: filter, nodeCacheCapable: true, httpTimeout: 2m}]", r.extender.URL,
		)))
}

func (r *checker) stop() error {
	defer r.extender.Close()
	return r.Stop()
}

func (r *checker) filter(answer http.ResponseWriter, request *http.Request) {
	var args struct {
		Pod       corev1.Pod
		NodeNames []string
	}
	if err := json.NewDecoder(request.Body).Decode(&args); err != nil {
		http.Error(answer, err.Error(), http.StatusBadRequest)
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	closed := r.closed[args.Pod.UID]
	if !closed && r.offered[args.Pod.UID] == nil {
		r.offered[args.Pod.UID] = slices.Sorted(slices.Values(args.NodeNames))
	}
	if closed || args.Pod.Annotations[probeMark] != "" {
		args.NodeNames = []string{}
	}
	// The scheduler reports a broken answer.
	_ = json.NewEncoder(answer).Encode(map[string][]string{"NodeNames": args.NodeNames})
}

// refused reports whether the scheduler has turned a pod down, and sees to it that this stays its last word.
func (r *checker) refused(pod *corev1.Pod) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	turnedDown := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Reason == corev1.PodReasonUnschedulable
	})
	r.closed[pod.UID] = turnedDown && (r.offered[pod.UID] == nil || pod.Annotations[probeMark] != "")
	return r.closed[pod.UID]
}

// submit creates pods in this order, waits for the scheduler's word on each, and deletes those that got no node.
func (r *checker) submit(ctx context.Context, w *world, templates []*corev1.Pod) ([]*corev1.Pod, error) {
	pods := make([]*corev1.Pod, len(templates))
	for i, template := range templates {
		r.pods++
		pods[i] = template.DeepCopy()
		pods[i].Name = fmt.Sprintf("%s-%d", template.Name, r.pods)
		if err := r.Client.Create(ctx, pods[i]); err != nil {
			return nil, err
		}
	}
	err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, cluster.Patience,
		false, func(ctx context.Context) (bool, error) {
			waiting := false
			for _, pod := range pods {
				if err := r.seen.Get(ctx, client.ObjectKeyFromObject(pod), pod); client.IgnoreNotFound(err) != nil {
					return false, err
				}
				waiting = waiting || pod.Spec.NodeName == "" && !r.refused(pod)
			}
			if waiting && len(templates) > 0 && templates[0].Annotations[probeMark] == "" {
				return false, r.bindClaims(ctx, w)
			}
			return !waiting, nil
		})
	for _, pod := range pods {
		if pod.Spec.NodeName == "" {
			err = errors.Join(err, r.remove(ctx, pod))
		}
	}
	return pods, err
}

func (r *checker) remove(ctx context.Context, pod *corev1.Pod) error {
	return r.Client.Delete(ctx, pod, client.GracePeriodSeconds(0))
}

// probe returns the nodes that the scheduler would let each pod use, and places none of them.
func (r *checker) probe(ctx context.Context, w *world, templates ...*corev1.Pod) ([][]string, error) {
	var probes []*corev1.Pod
	for _, template := range templates {
		probe := &corev1.Pod{Spec: *template.Spec.DeepCopy(), ObjectMeta: metav1.ObjectMeta{
			Namespace:   fixture.Namespace,
			Name:        "probe",
			Labels:      template.Labels,
			Annotations: map[string]string{probeMark: "true"},
		}}
		probe.Spec.NodeName, probes = "", append(probes, probe)
	}
	pods, err := r.submit(ctx, w, probes)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var nodes [][]string
	for _, pod := range pods {
		nodes = append(nodes, append([]string{}, r.offered[pod.UID]...))
	}
	return nodes, err
}
