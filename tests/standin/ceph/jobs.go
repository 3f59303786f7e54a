package ceph

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// answer is a question that Ceph has been asked about the OSD with a UUID.
type answer struct{ uuid, question string }

// runJob runs the containers of a Job once, in order, and then reports its end.
func (r *Rook) runJob(ctx context.Context, job *batchv1.Job) error {
	if len(job.Status.Conditions) > 0 {
		return nil
	}
	if _, ran := r.succeeded[job.UID]; !ran {
		pod := job.Spec.Template.Spec
		r.succeeded[job.UID] = !r.state.FailJobs &&
			!slices.ContainsFunc(slices.Concat(pod.InitContainers, pod.Containers),
				func(c corev1.Container) bool { return r.execute(ctx, slices.Concat(c.Command, c.Args)) != nil })
		r.state.JobsEnded++
	}
	ended := metav1.NewTime(time.Now().Add(-r.state.JobAge))
	kinds := []batchv1.JobConditionType{batchv1.JobFailureTarget, batchv1.JobFailed}
	job.Status.StartTime = &ended
	if r.succeeded[job.UID] {
		job.Status.CompletionTime = &ended
		kinds = []batchv1.JobConditionType{batchv1.JobSuccessCriteriaMet, batchv1.JobComplete}
	}
	for _, kind := range kinds {
		job.Status.Conditions = append(job.Status.Conditions,
			batchv1.JobCondition{Type: kind, Status: corev1.ConditionTrue})
	}
	return r.client.Status().Update(ctx, job)
}

var errExit = errors.New("the command has failed")

func (r *Rook) execute(ctx context.Context, words []string) error {
	starts := func(prefix ...string) bool { return slices.Equal(words[:min(len(prefix), len(words))], prefix) }
	after := func(word string) string { return words[slices.Index(words, word)+1] }
	switch {
	case starts("rook", "cmd-reporter"):
		return r.report(ctx, after("--command"), after("--config-map-name"))
	case starts("rook", "ceph", "osd", "remove"):
		return r.purge(r.state.named(after("--osd-ids")), after("--force-osd-removal") == "true")
	case starts("ceph-volume", "lvm", "zap"):
		return r.wipe(after("--osd-fsid"))
	case starts("ceph", "osd", "crush", "reweight"):
		return r.change(after("reweight"), func(osd *OSD) {
			r.judgeChange(osd, "reweighted")
			osd.Weight, _ = strconv.ParseFloat(words[len(words)-1], 64)
		})
	case starts("ceph", "osd", "out"):
		return r.change(after("out"), func(osd *OSD) { r.judgeMarkOut(osd); osd.In = false })
	case starts("ceph", "osd", "in"):
		return r.change(after("in"), func(osd *OSD) { r.judgeChange(osd, "marked in"); osd.In = true })
	default:
		r.violation("unknown command: %q", words)
		return errExit
	}
}

func (r *Rook) change(name string, change func(*OSD)) error {
	osd := r.state.named(name)
	if osd == nil {
		return errExit
	}
	change(osd)
	return nil
}

func (r *Rook) report(ctx context.Context, command, configMap string) error {
	var parsed struct{ Args []string }
	if err := json.Unmarshal([]byte(command), &parsed); err != nil {
		return err
	}
	printed, succeeds := r.state.answer(parsed.Args)
	if osd := r.state.named(parsed.Args[len(parsed.Args)-1]); osd != nil {
		r.said[answer{osd.UUID, parsed.Args[1]}] = succeeds
		r.drained[osd.UUID] = osd.pgs() == 0 || !osd.Up && r.state.Clean()
		r.answered[osd.UUID] = time.Now().Add(-r.state.JobAge)
	}
	output := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: r.namespace, Name: configMap}}
	_, err := controllerutil.CreateOrUpdate(ctx, r.client, output, func() error {
		output.Data = map[string]string{"stdout": printed, "retcode": either(succeeds, "0", "16")}
		return nil
	})
	return err
}

// purge asks safe-to-destroy once more, as Rook's does, but only after the referee has judged the attempt.
func (r *Rook) purge(osd *OSD, forced bool) error {
	if osd == nil {
		return errExit
	}
	r.judgeDestruction(osd, "purged", forced)
	if osd.Up || !forced && !r.state.safeToDestroy(osd) {
		return errExit
	}
	r.state.Forget(osd)
	r.state.Destroyed, r.purgedClaims = append(r.state.Destroyed, osd.UUID), append(r.purgedClaims, osd.Claim)
	return nil
}

func (r *Rook) wipe(uuid string) error {
	i := slices.IndexFunc(r.state.OSDs, func(osd *OSD) bool { return osd.UUID == uuid })
	if i < 0 {
		return errExit
	}
	osd := r.state.OSDs[i]
	r.judgeDestruction(osd, "wiped", false)
	if osd.Failed {
		return errExit
	}
	osd.Failed, osd.Copies = true, [pgs]bool{}
	if osd.Claim == "" {
		r.state.EmptyDisks = append(r.state.EmptyDisks, osd.Node+":"+osd.Device)
	}
	return nil
}

// deleteClaims deletes those of the purged OSDs. No controller runs that would remove their finalizer.
func (r *Rook) deleteClaims(ctx context.Context, claims []corev1.PersistentVolumeClaim) (err error) {
	for i := range claims {
		if claim := &claims[i]; slices.Contains(r.purgedClaims, claim.Name) {
			claim.Finalizers = nil
			err = errors.Join(err, r.client.Update(ctx, claim), client.IgnoreNotFound(r.client.Delete(ctx, claim)))
		}
	}
	return err
}
