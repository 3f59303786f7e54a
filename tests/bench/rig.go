package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"golang.org/x/sync/errgroup"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/scene"
)

// rig is a control plane with every optional API, and the operator with its webhook, its lease and HTTPS for its
// metrics.
type rig struct {
	*cluster.Cluster
	operator *cluster.Operator
	audit    *cluster.Audit
	flags    []string
	profiled bool
	// floorCeph is the CephCluster in floorNamespace, once it exists.
	floorCeph *cephv1.CephCluster
	// metrics and profiles are addresses. The token may read the first.
	metrics, profiles, token string
}

// setup is what differs between rigs.
type setup struct {
	nodes int
	// program is the operator to run. If it is empty, the one built from this checkout runs.
	program string
}

// onRig measures something on a new control plane.
func (b *bench) onRig(ctx context.Context, s setup, measure func(*rig) error) (err error) {
	// These wait for controllers, and none runs.
	c, err := cluster.Start(ctx, "ServiceAccount", "TaintNodesByCondition", "StorageObjectInUseProtection")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop()) }()
	c.OperatorProgram = s.program
	r := &rig{Cluster: c, audit: c.Audit(), profiled: b.profiles != ""}
	err = errors.Join(
		c.InstallRookCRDs(),
		c.InstallAPIs(slices.Collect(maps.Keys(children.OptionalKinds()))...),
		c.Client.Create(ctx, &scene.New("").StorageClasses[0]),
		inParallel(s.nodes, func(i int) error { return c.Client.Create(ctx, newNode(i)) }),
		r.prepareOperator(ctx),
	)
	if err == nil {
		err = r.restart(ctx)
	}
	if err != nil {
		return err
	}
	return measure(r)
}

func (r *rig) prepareOperator(ctx context.Context) error {
	flags, webhook, err := r.Webhook(ctx)
	if err != nil {
		return err
	}
	webhook.Webhooks[0].NamespaceSelector = &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{
		{Key: corev1.LabelMetadataName, Operator: metav1.LabelSelectorOpNotIn, Values: []string{floorNamespace}},
	}}
	// An edit that the webhook has not seen would flatter the operator.
	webhook.Webhooks[0].FailurePolicy = new(admissionv1.Fail)
	for _, address := range []*string{&r.metrics, &r.profiles} {
		if *address, err = cluster.FreeAddress(ctx); err != nil {
			return err
		}
	}
	r.flags = slices.Concat(flags, []string{"--secure-metrics-bind-address", r.metrics})
	if r.profiled {
		r.flags = append(r.flags, "--pprof-bind-address", r.profiles)
	}
	_, unbound := r.Kubectl(ctx, "create", "clusterrolebinding", "scraper", "--clusterrole", "roost-metrics-reader",
		"--serviceaccount", "default:scraper")
	err = errors.Join(unbound, r.Client.Create(ctx, webhook),
		r.Client.Create(ctx,
			&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "scraper"}}))
	if err == nil {
		r.token, err = r.Token(ctx, "default", "scraper")
	}
	return err
}

// restart gives the rig a new operator, which has to read all that is there.
func (r *rig) restart(ctx context.Context) (err error) {
	if r.operator != nil {
		r.operator.Stop()
	}
	if r.operator, err = r.StartOperator(ctx, r.flags...); err != nil {
		return err
	}
	err = cluster.Eventually(ctx, func() error {
		if reconciles, err := r.reconciles(ctx); err != nil || reconciles == 0 {
			return errors.Join(err, errors.New("the operator has not reconciled yet"))
		}
		return nil
	})
	if err == nil {
		_, err = r.settle(ctx)
	}
	return err
}

func (r *rig) addNamespace(ctx context.Context, name string) error {
	return r.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
}

func (r *rig) mergePatch(ctx context.Context, object client.Object, format string, values ...any) error {
	return r.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, format, values...)))
}

func inParallel(times int, do func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(16)
	for i := range times {
		group.Go(func() error { return do(i) })
	}
	return group.Wait()
}
