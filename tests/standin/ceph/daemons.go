package ceph

import (
	"context"
	"errors"
	"slices"
	"strconv"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/standin"
)

func (o *objects) deployment(daemon string) *appsv1.Deployment {
	all := o.deployments.Items
	if i := slices.IndexFunc(all, func(d appsv1.Deployment) bool { return d.Name == rook.App("")+daemon }); i >= 0 {
		return &all[i]
	}
	return nil
}

func isScaledDown(d *appsv1.Deployment) bool { return d != nil && *d.Spec.Replicas == 0 }

// runDaemons keeps a Deployment for each mon and OSD, and a pod for each that is up. It deletes all others.
func (r *Rook) runDaemons(ctx context.Context, cluster *cephv1.CephCluster, o *objects) (err error) {
	deployments, pods := map[string]corev1.PodTemplateSpec{}, map[string]corev1.PodTemplateSpec{}
	for _, m := range r.state.mons {
		name := "mon-" + m.name
		deployments[name] = templateOf(cluster, daemon.Mon, "", m.node, name)
		if m.up = !isScaledDown(o.deployment(name)); m.up {
			pods[name] = deployments[name]
		} else if len(r.state.quorum()) < 2 {
			r.violation("%s is stopped, and the quorum is lost", name)
		}
	}
	for _, osd := range r.state.OSDs {
		name := rook.OSDName(osd.ID)
		deployments[name] = osdTemplate(cluster, osd)
		d := o.deployment(name)
		runs := d != nil && !isScaledDown(d) && d.Labels[labelUUID] == osd.UUID
		if osd.Up && !osd.Failed && !runs {
			r.judgeStop(osd)
		}
		if osd.Up = runs && !osd.Failed; osd.Up {
			pods[name] = deployments[name]
		}
	}
	pods["operator"] = operatorTemplate()
	for i := range o.deployments.Items {
		err = errors.Join(err, r.keep(ctx, &o.deployments.Items[i], deployments))
	}
	for i := range o.pods.Items {
		if o.pods.Items[i].Name != standin.CSIOperatorPod {
			err = errors.Join(err, r.keep(ctx, &o.pods.Items[i], pods))
		}
	}
	for name, template := range deployments {
		err = errors.Join(err, r.client.Create(ctx, &appsv1.Deployment{
			ObjectMeta: metav1.ObjectMeta{Name: rook.App("") + name, Labels: template.Labels},
			Spec: appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: template.Labels},
				Template: template},
		}))
	}
	for name, template := range pods {
		template.Name, template.Spec.NodeName = rook.App("")+name, template.Spec.NodeSelector[corev1.LabelHostname]
		err = errors.Join(err, r.client.Create(ctx, &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}))
	}
	return err
}

// labelUUID tells the objects of an OSD from those of an earlier one with its ID.
const labelUUID = "standin.test/uuid"

// keep takes an object off the list of those that are missing, or deletes it if it is not on that list.
func (r *Rook) keep(ctx context.Context, object client.Object, missing map[string]corev1.PodTemplateSpec) error {
	name := object.GetName()[len(rook.App("")):]
	if template, wanted := missing[name]; wanted && template.Labels[labelUUID] == object.GetLabels()[labelUUID] {
		delete(missing, name)
		return nil
	}
	return client.IgnoreNotFound(r.client.Delete(ctx, object, client.GracePeriodSeconds(0)))
}

// templateOf returns the pod that Roost predicts, tied to a node.
func templateOf(cluster *cephv1.CephCluster, kind daemon.Kind, set, node, name string) corev1.PodTemplateSpec {
	template := corev1.PodTemplateSpec{}
	for _, pod := range rook.Predict(rook.Resources{cluster}, rook.Runtime{Host: node}) {
		if pod.Daemon == kind && pod.Set == set {
			template.Labels, template.Spec = pod.Labels, pod.Spec
		}
	}
	template.Labels = labels.Merge(template.Labels,
		labels.Set{rook.LabelApp: rook.App(kind), standin.LabelWorkload: name})
	template.Spec.NodeSelector = map[string]string{corev1.LabelHostname: node}
	template.Spec.Containers = []corev1.Container{{Name: "nothing", Image: "none"}}
	template.Spec.Priority, template.Spec.PriorityClassName = nil, ""
	return template
}

func osdTemplate(cluster *cephv1.CephCluster, osd *OSD) corev1.PodTemplateSpec {
	template := templateOf(cluster, daemon.OSD, osd.Set, osd.Node, rook.OSDName(osd.ID))
	template.Labels = labels.Merge(template.Labels, labels.Set{
		rook.LabelOSDID: strconv.Itoa(osd.ID), labelUUID: osd.UUID,
		rook.LabelLocationPrefix + "host": osd.Node, rook.LabelLocationPrefix + "zone": osd.Zone,
	})
	if osd.Set != "" {
		template.Labels[rook.LabelDeviceSet], template.Labels[rook.LabelOSDPVC] = osd.Set, osd.Claim
	}
	template.Spec.Containers[0].Env = []corev1.EnvVar{
		{Name: rook.EnvOSDUUID, Value: osd.UUID}, {Name: rook.EnvBlockPath, Value: osd.Device},
	}
	return template
}

func operatorTemplate() corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: labels.Set{rook.LabelApp: rook.OperatorApp}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "nothing", Image: "rook/ceph:v1.20.6"}}},
	}
}
