package differential

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

// This file stands in for Rook: it offers the predicted pods to the scheduler in Rook's order. It shares no code with
// internal/fit. The pods have no priority. In place of being evicted for the OSDs, the services come after them.

// replica is one daemon on its way to a node.
type replica struct {
	template rook.Pod
	zone     string
	stage    int
	// pod is its canary or prepare job while isJob is set, and then the daemon's own.
	pod   *corev1.Pod
	isJob bool
}

// group is Roost's name for the daemons that it counts together.
func (r *replica) group() string {
	if set := r.template.Set; set != "" {
		return "osd (device set " + set[:strings.LastIndex(set, "-")] + ")"
	}
	return string(r.template.Daemon)
}

func (w *world) predict(kind daemon.Kind, set string, given rook.Runtime) rook.Pod {
	pods := rook.Predict(w.outcome.Resources, given)
	return pods[slices.IndexFunc(pods, func(pod rook.Pod) bool { return pod.Daemon == kind && pod.Set == set })]
}

func object(template rook.Pod) *corev1.Pod {
	pod := template.Object(fixture.Namespace, "rook-ceph-"+string(template.Daemon)).DeepCopy()
	for i := range pod.Spec.Containers {
		pod.Spec.Containers[i].Name = fmt.Sprint("c", i)
		pod.Spec.Containers[i].Image = "none"
	}
	return pod
}

// withClaims makes a pod and the PVCs that it mounts.
func (w *world) withClaims(template rook.Pod, claims *[]*corev1.PersistentVolumeClaim) *corev1.Pod {
	pod := object(template)
	for _, spec := range template.Claims {
		*claims = append(*claims, mount(pod, fmt.Sprintf("%s-claim%d", w.prefix, len(*claims)), spec))
	}
	return pod
}

func (w *world) replicas(claims *[]*corev1.PersistentVolumeClaim) []*replica {
	stages := map[daemon.Kind]int{
		daemon.Mon: 0, daemon.MonArbiter: 0, daemon.Mgr: 2, daemon.OSD: 3, daemon.MDS: 5, daemon.NFS: 5,
	}
	var replicas []*replica
	for _, template := range rook.Predict(w.outcome.Resources, rook.Runtime{}) {
		stage, placed := stages[template.Daemon]
		for i := 0; placed && i < template.Count; i++ {
			r, first := &replica{template: template, stage: stage}, template.Daemon
			if zones := w.outcome.Topology.DataZones; template.Daemon == daemon.Mon && len(zones) > 0 {
				r.zone = zones[i%len(zones)]
			}
			if template.Daemon == daemon.OSD {
				first, r.isJob = daemon.OSDPrepare, true
			} else if template.Pinned {
				first, r.isJob = template.Daemon+"-canary", true
			}
			r.pod = w.withClaims(w.predict(first, template.Set, rook.Runtime{MonZone: r.zone}), claims)
			replicas = append(replicas, r)
		}
	}
	return replicas
}

// deploy returns the daemons that the scheduler leaves without a node.
func (r *checker) deploy(ctx context.Context, w *world, replicas []*replica) ([]*replica, error) {
	var waiting, arrivals []*replica
	for stage := 0; stage <= 5 || len(arrivals) > 0; stage++ {
		arrivals = append(arrivals,
			slices.DeleteFunc(slices.Clone(replicas), func(r *replica) bool { return r.stage != stage })...)
		if len(arrivals) == 0 {
			continue
		}
		w.Shuffle(len(arrivals), func(i, j int) { arrivals[i], arrivals[j] = arrivals[j], arrivals[i] })
		var placed []*replica
		var err error
		if placed, waiting, err = r.offer(ctx, w, append(arrivals, waiting...)); err != nil {
			return nil, err
		}
		arrivals = slices.DeleteFunc(placed, func(r *replica) bool { return !r.isJob })
		for _, job := range arrivals {
			node := w.node(job.pod.Spec.NodeName)
			volumes := job.pod.Spec.Volumes
			err = errors.Join(err, r.remove(ctx, job.pod))
			job.pod = object(w.predict(job.template.Daemon,
				job.template.Set, rook.Runtime{
					MonZone: job.zone, Host: node.Name, OSDTopology: rook.OSDTopology(node.Labels),
				}))
			job.pod.Spec.Volumes, job.isJob = volumes, false
		}
		if err != nil {
			return nil, err
		}
	}
	return waiting, nil
}

// offer submits pods, and those that are refused again, until two rounds in a row place none.
func (r *checker) offer(ctx context.Context, w *world, queue []*replica) (placed, waiting []*replica, err error) {
	for idle := 0; len(queue) > 0 && idle < 2; idle++ {
		var templates []*corev1.Pod
		for _, replica := range queue {
			templates = append(templates, replica.pod)
		}
		pods, err := r.submit(ctx, w, templates)
		if err != nil {
			return nil, nil, err
		}
		waiting = nil
		for i, replica := range queue {
			if pods[i].Spec.NodeName == "" {
				waiting = append(waiting, replica)
			} else {
				// The API server has added to the selectors, and would refuse them a second time.
				replica.pod.Name, replica.pod.Spec.NodeName, placed, idle = pods[i].Name, pods[i].Spec.NodeName,
					append(placed, replica), 0
			}
		}
		queue = waiting
	}
	return placed, waiting, nil
}
