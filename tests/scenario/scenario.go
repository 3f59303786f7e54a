// Package scenario is the demo: Roost places a cluster's daemons with the real scheduler.
// "make demo" prints it and "make test" asserts on it.
package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin"
)

// Stage is a control plane that schedules pods, with the CRDs of Roost's resources and the operator.
type Stage struct {
	*cluster.Cluster
	Operator *cluster.Operator
}

// Start starts a stage without nodes.
func Start(ctx context.Context) (*Stage, error) {
	c, err := cluster.Start(ctx)
	if err != nil {
		return nil, err
	}
	stage := &Stage{Cluster: c}
	err = errors.Join(c.InstallRookCRDs(), c.InstallAPIs(children.APIDriver, children.APISnapshotClass),
		c.StartScheduling())
	if err == nil {
		stage.Operator, err = c.StartOperator(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, c.Stop())
	}
	return stage, nil
}

// Nodes are the demo's: two tainted storage nodes in each of three zones, and one for applications.
func Nodes() []corev1.Node {
	const taints = " infra=yes:NoSchedule node.ocs.openshift.io/storage=true:NoSchedule"
	var descriptions []string
	for _, zone := range "abc" {
		for i := 1; i <= 2; i++ {
			descriptions = append(descriptions, fmt.Sprintf("storage-%c%d zone=zone-%[1]c%[3]s", zone, i, taints))
		}
	}
	return fixture.Nodes(append(descriptions, "apps-a1 zone=zone-a -storage")...)
}

// Prepare adds nodes and a namespace, in which stand-ins play Rook and ceph-csi-operator until the context ends.
func (s *Stage) Prepare(ctx context.Context, namespace string, nodes []corev1.Node, report func(error)) error {
	if err := s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); err != nil {
		return err
	}
	if err := s.AddNodes(ctx, nodes); err != nil {
		return err
	}
	go standin.Run(ctx, s.Client, namespace, report)
	go standin.RunCSI(ctx, s.Client, namespace, report)
	return s.AwaitNodes(ctx, nodes)
}

// Play applies the demo's sample to a prepared stage, and prints what comes of it.
func (s *Stage) Play(ctx context.Context, out io.Writer) error {
	fmt.Fprintln(out, "==> Applying config/samples/demo.yaml, which tolerates the taint \"infra\" twice")
	if _, err := s.Kubectl(ctx, "apply", "-f", cluster.Path("config", "samples", "demo.yaml")); err != nil {
		return err
	}
	storage, err := s.AwaitReady(ctx, fixture.Namespace)
	if err != nil {
		return err
	}
	table, err := s.Kubectl(ctx, "get", "storageclusters", "-n", fixture.Namespace)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\n%s\n", table)
	if err := s.printPods(ctx, out); err != nil {
		return err
	}
	for _, f := range storage.Status.Findings {
		fmt.Fprintf(out, "\n%s %s: %s\n", f.Severity, f.Reason, f.Message)
	}
	series, err := s.Operator.Series(ctx, "roost_placement_duplicates")
	fmt.Fprintf(out, "\n%s\n", strings.Join(series, "\n"))
	return err
}

// AwaitReady waits until the namespace's StorageCluster is ready with its latest spec.
func (s *Stage) AwaitReady(ctx context.Context, namespace string) (*ocsv1.StorageCluster, error) {
	storage := &ocsv1.StorageCluster{}
	return storage, cluster.Eventually(ctx, func() error {
		if err := s.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: fixture.Name}, storage); err != nil {
			return err
		}
		ready := meta.FindStatusCondition(storage.Status.Conditions, ocsv1.ConditionReady)
		if ready == nil || ready.Status != metav1.ConditionTrue || ready.ObservedGeneration != storage.Generation {
			return fmt.Errorf("the StorageCluster is not ready: %v", ready)
		}
		return nil
	})
}

// Pods returns Rook's pods of a namespace that are not on their way out, by workload.
func (s *Stage) Pods(ctx context.Context, namespace string) ([]corev1.Pod, error) {
	var list corev1.PodList
	err := s.Client.List(ctx, &list, client.InNamespace(namespace), client.HasLabels{standin.LabelWorkload})
	pods := slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil })
	slices.SortFunc(pods, func(a, b corev1.Pod) int {
		return cmp.Compare(a.Labels[standin.LabelWorkload], b.Labels[standin.LabelWorkload])
	})
	return pods, err
}

func (s *Stage) printPods(ctx context.Context, out io.Writer) error {
	pods, err := s.Pods(ctx, fixture.Namespace)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "DAEMON\tNODE\tZONE\tTOLERATES INFRA")
	for _, pod := range pods {
		var node corev1.Node
		if err := s.Client.Get(ctx, client.ObjectKey{Name: pod.Spec.NodeName}, &node); err != nil {
			return err
		}
		infra := slices.DeleteFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool { return t.Key != "infra" })
		fmt.Fprintf(table, "%s\t%s\t%s\t%dx\n", strings.TrimPrefix(pod.Labels[standin.LabelWorkload], "rook-ceph-"),
			node.Name, node.Labels[corev1.LabelTopologyZone], len(infra))
	}
	return table.Flush()
}
