package observe

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/roost-operator/roost/internal/snapshot/inventory"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	metricsTimeout  = 10 * time.Second
	maxMetricsBytes = 64 << 20
)

// Usage reads what a namespace's pools hold from the metrics of Ceph's mgr, which need no key.
func Usage(ctx context.Context, reader client.Reader, namespace string) (inventory.Usage, error) {
	var service corev1.Service
	if err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: rook.App(daemon.Mgr)},
		&service); err != nil {
		return inventory.Usage{}, client.IgnoreNotFound(err)
	}
	// Only the address that Kubernetes has assigned is used, so a Service cannot send the operator elsewhere.
	if net.ParseIP(service.Spec.ClusterIP) == nil || len(service.Spec.Ports) == 0 {
		return inventory.Usage{}, nil
	}
	address := net.JoinHostPort(service.Spec.ClusterIP, fmt.Sprint(service.Spec.Ports[0].Port))
	pools, err := scrapePools(ctx, "http://"+address+"/metrics")
	if err != nil {
		// The error has port numbers that differ each time, and would change the status each time.
		log.FromContext(ctx).Error(err, "Cannot read Ceph's metrics")
		return inventory.Usage{Problem: "the operator gets no figures of the pools from the Service " + service.Name},
			nil
	}
	return inventory.Usage{Pools: pools}, nil
}

func scrapePools(ctx context.Context, url string) (map[string]inventory.PoolUsage, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	direct := &http.Client{
		Timeout: metricsTimeout, Transport: &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := direct.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	page, err := io.ReadAll(io.LimitReader(response.Body, maxMetricsBytes))
	if err != nil {
		return nil, err
	}
	return poolsIn(page)
}

// poolSeries picks the three families that are needed. Ceph repeats the headers of some others, which the parser
// refuses.
var poolSeries = regexp.MustCompile(`(?m)^ceph_pool_(metadata|stored|objects)\{.*\n`)

func poolsIn(page []byte) (map[string]inventory.PoolUsage, error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(bytes.Join(poolSeries.FindAll(page, -1), nil)))
	if err != nil {
		return nil, err
	}
	names, values := map[string]string{}, map[[2]string]int64{}
	for family, series := range families {
		for _, metric := range series.GetMetric() {
			labelled := map[string]string{}
			for _, label := range metric.GetLabel() {
				labelled[label.GetName()] = label.GetValue()
			}
			id := labelled["pool_id"]
			names[id] = cmp.Or(labelled["name"], names[id])
			values[[2]string{family, id}] = int64(metric.GetUntyped().GetValue())
		}
	}
	pools := map[string]inventory.PoolUsage{}
	for id, name := range names {
		stored, reported := values[[2]string{"ceph_pool_stored", id}]
		if !reported {
			return nil, fmt.Errorf("the metrics do not say what the pool %s holds", name)
		}
		pools[cmp.Or(name, id)] = inventory.PoolUsage{Bytes: stored,
			Objects: values[[2]string{"ceph_pool_objects", id}]}
	}
	if len(pools) == 0 {
		return nil, errors.New("the metrics have no pools")
	}
	return pools, nil
}
