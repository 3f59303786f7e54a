package operation

import (
	"encoding/json"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	"github.com/roost-operator/roost/internal/snapshot/cephstate"
)

const (
	// JobName is that of a namespace's one Job. No two commands can then run at once, or overtake each other.
	JobName = "roost-operation"
	// annotationRequest has a Job's Request, as JSON.
	annotationRequest = "roost-operator.io/request"

	// maxAnswerAge is how long after the end of its Job an answer of Ceph's is used. Later, a daemon may have failed or
	// come back, or an ID may be another disk's.
	maxAnswerAge = 20 * time.Second
	// maxRequestAge rules out a slow Job, whose first answers may be much older than its end.
	maxRequestAge = 2 * time.Minute
	// briefly is long enough for a few Jobs.
	briefly         = 2 * time.Minute
	jobPollInterval = time.Second
	// While nothing moves, Ceph is asked ever less often.
	shortestPoll, longestPoll = 2 * time.Second, time.Minute
)

// Purpose is what a Job does.
type Purpose string

// The purposes. A Job that reads may first run some commands.
const (
	Read  Purpose = "Read"
	Wipe  Purpose = "Wipe"
	Purge Purpose = "Purge"
)

// Request is what a Job was made for.
type Request struct {
	Purpose Purpose `json:"purpose"`
	// OSD, UUID and Step are unset if it is about no OSD.
	OSD  *int       `json:"osd,omitempty"`
	UUID string     `json:"uuid,omitempty"`
	Step opsv1.Step `json:"step,omitempty"`
	Time time.Time  `json:"time"`
}

// lastJob is the state of the namespace's Job.
type lastJob struct {
	Request
	running bool
	// failure is empty unless the Job has failed, or its output cannot be used.
	failure string
	// state is nil unless the Job has read Ceph recently.
	state *cephstate.State
}

// JobState reports whether a Job has finished, and whether it has succeeded.
func JobState(job *batchv1.Job) (finished, succeeded bool) {
	for _, c := range job.Status.Conditions {
		if c.Status == corev1.ConditionTrue && (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) {
			return true, c.Type == batchv1.JobComplete
		}
	}
	return false, false
}

func readJob(in Input) (last lastJob) {
	if in.Job == nil {
		return last
	}
	finished, succeeded := JobState(in.Job)
	err := json.Unmarshal([]byte(in.Job.Annotations[annotationRequest]), &last.Request)
	switch {
	case !finished:
		last.running = true
	case err != nil:
	case !succeeded:
		last.failure = fmt.Sprintf("The Job %s has failed. See \"kubectl -n %s describe job %[1]s\" and its log.",
			JobName, in.Job.Namespace)
	case last.Purpose == Read && isRecent(in.Job, last.Request, in.Now):
		if last.state, err = cephstate.Parse(in.Outputs); err != nil {
			last.failure = "Roost cannot read Ceph: " + err.Error() + "."
		}
	}
	return last
}

// isRecent reports whether a Job's answer may be used. It never compares the operator's clock with the control plane's,
// which may differ.
func isRecent(job *batchv1.Job, request Request, now time.Time) bool {
	if job.Status.CompletionTime == nil {
		return false
	}
	requestAge, took := now.Sub(request.Time), job.Status.CompletionTime.Sub(job.CreationTimestamp.Time)
	return requestAge < maxRequestAge && requestAge-took < maxAnswerAge
}

// cephState returns a recent answer of Ceph's. Otherwise it asks for one, about an OSD unless that is nil, and returns
// nil.
func (r *run) cephState(about *opsv1.PlannedOSD) *cephstate.State {
	if r.last.state != nil {
		return r.last.state
	}
	r.needsJob = true
	switch {
	case r.last.running:
	case r.last.failure != "":
		r.report(because(opsv1.ReasonJobFailed, "%s Roost will try again.", r.last.failure))
		r.readLater(about)
	default:
		r.read(about)
	}
	return nil
}

// hasAnswers reports whether the recent answer is about an OSD, and otherwise asks for one that is.
func (r *run) hasAnswers(osd *opsv1.PlannedOSD) bool {
	if r.last.UUID != osd.UUID {
		r.read(osd)
	}
	return r.last.UUID == osd.UUID
}

// read starts a Job that runs some commands, and then reads Ceph.
func (r *run) read(about *opsv1.PlannedOSD, commands ...[]string) {
	request := r.request(Read, about)
	r.start(request, r.readingPod(request, commands))
}

// readLater is read, once the last answer is old enough.
func (r *run) readLater(about *opsv1.PlannedOSD) {
	if left := r.last.Time.Add(r.backoff(r.status.LastProgressTime, shortestPoll, longestPoll)).Sub(r.Now); left > 0 {
		r.requeue(left)
	} else {
		r.read(about)
	}
}

func (r *run) request(purpose Purpose, about *opsv1.PlannedOSD) Request {
	request := Request{Purpose: purpose, Time: r.Now.UTC()}
	if about != nil {
		request.OSD, request.UUID, request.Step = new(about.ID), about.UUID, about.Step
	}
	return request
}

func (r *run) start(request Request, pod corev1.PodTemplateSpec) {
	r.needsJob = true
	r.requeue(jobPollInterval)
	if r.Decision.Job == nil {
		r.Decision.Job = r.job(request, pod)
	}
}
