package operation

import (
	"cmp"
	"slices"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/snapshot/cephstate"
	"github.com/roost-operator/roost/pkg/crush"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// advanceOSD takes one OSD a step further. It first checks that the ID is still the same disk.
func (s *stepper) advanceOSD(osd *opsv1.PlannedOSD) {
	live := s.state.OSD(osd.ID)
	gone := live == nil || live.UUID != osd.UUID
	stoppedAlive := osd.Up && hasReached(osd, opsv1.StepStopping)
	switch {
	case gone && hasReached(osd, opsv1.StepWiping):
		s.finishOSD(osd)
	case gone || s.isDeployedAnew(osd):
		s.fail(because(opsv1.ReasonOtherDisk, "%s is no longer the disk %s that the plan named, so Roost has left it "+
			"alone.", nameOf(osd), osd.UUID))
	case stoppedAlive && osd.Method == opsv1.Rebuild && !hasReached(osd, opsv1.StepWiping) && s.state.Blocked():
		s.fail(because(opsv1.ReasonWouldStop, "Ceph stopped serving some data while %s was stopped.", nameOf(osd)))
	case !live.Up && !stoppedAlive && s.state.DataUnavailable() && !s.lossConfirmed(osd):
		why := onlyCopy(osd)
		// Placement groups are also stale or unknown for a moment when an OSD or a mgr starts.
		if !s.state.Blocked() && s.since(s.status.LastProgressTime) < briefly {
			why = because(opsv1.ReasonWaitingForRecovery,
				"%s waits until Ceph knows the state of every placement group.",
				nameOf(osd))
		}
		s.wait(why)
	case osd.Step == opsv1.StepPending:
		s.begin(osd, live)
	case live.In:
		s.markOut(osd)
	case !hasReached(osd, opsv1.StepStopped) || live.Up || !s.isStopped(osd):
		s.advanceStop(osd, live)
	default:
		s.destroy(osd)
	}
}

// isDeployedAnew reports whether the Deployment with an OSD's ID is for another disk.
func (r *run) isDeployedAnew(osd *opsv1.PlannedOSD) bool {
	return r.deploymentOf(osd) == nil &&
		slices.ContainsFunc(r.deployed, func(other rook.OSD) bool { return other.ID == osd.ID })
}

// fail has the operation put its OSDs back.
func (r *run) fail(why cause) {
	r.status.Failure = &opsv1.Failure{Reason: why.reason, Message: why.message}
	r.enter(opsv1.PhaseCancelling, why)
	r.requeue(0)
}

func (r *run) lossConfirmed(osd *opsv1.PlannedOSD) bool {
	return slices.Contains(r.op.Spec.ConfirmDataLoss, osd.UUID)
}

func onlyCopy(osd *opsv1.PlannedOSD) cause {
	return because(opsv1.ReasonOnlyCopy, "%s is down, and Ceph has data without a complete copy on the OSDs that "+
		"are up. This OSD may hold the only copy, so bring it back if you can. To destroy it and lose that data, add "+
		"%s to spec.confirmDataLoss.", nameOf(osd), osd.UUID)
}

// begin waits until an OSD that is up can be spared, and checks the room again, since the data may have grown.
func (s *stepper) begin(osd *opsv1.PlannedOSD, live *cephstate.OSD) {
	var why cause
	if live.Up {
		why = s.rookIsApplying()
		// Whatever an OSD that is out already has yet to hand over is this operation's own work.
		if live.TakesData() {
			why = cmp.Or(why, s.unsettled(osd))
		}
	}
	if live.Up && osd.Method == opsv1.Drain {
		why = cmp.Or(why, checkRoom(s.state, without(takingData(s.state), live.Name), []crush.OSD{live.OSD}))
	}
	if why.isSet() {
		s.wait(why)
		return
	}
	s.take(osd, opsv1.StepDraining)
	s.markOut(osd)
}

func (s *stepper) unsettled(osd *opsv1.PlannedOSD) cause {
	if pgs := s.state.Unsettled(); pgs > 0 {
		return because(opsv1.ReasonWaitingForRecovery, "%s is next, once Ceph has recovered or moved %s.", nameOf(osd),
			text.Count(pgs, "placement group"))
	}
	return cause{}
}

// markOut also takes the weight away, so that the purge does not move data a second time.
func (s *stepper) markOut(osd *opsv1.PlannedOSD) {
	s.report(because(opsv1.ReasonDraining, "Roost is marking %s out.", nameOf(osd)))
	s.read(osd, []string{"osd", "crush", "reweight", nameOf(osd), "0"}, []string{"osd", "out", nameOf(osd)})
}

// advanceStop stops an OSD that is out, once that does no more harm than the plan said.
func (s *stepper) advanceStop(osd *opsv1.PlannedOSD, live *cephstate.OSD) {
	// Rook starts an OSD again whose Deployment someone else has deleted or scaled down, so that is no stop.
	deployment := s.deploymentOf(osd)
	stopped := s.isStopped(osd) || deployment != nil && !mayStart(deployment)
	if !stopped && (live.Up || osd.Method == opsv1.Drain) {
		if !s.hasAnswers(osd) {
			return
		}
		if why := s.mustKeepRunning(osd, live); why.isSet() {
			osd.Step = opsv1.StepDraining
			s.wait(why)
			return
		}
		// Ceph's figures lag by some seconds, so one answer may mix those from before and after the OSD went out.
		if s.last.Step == opsv1.StepDraining {
			osd.Step = opsv1.StepStopping
			s.readLater(osd)
			return
		}
	}
	if !hasReached(osd, opsv1.StepWiping) {
		s.take(osd, opsv1.StepStopping)
	}
	s.report(because(opsv1.ReasonStopping, "Roost is stopping %s.", nameOf(osd)))
	if !s.isStopped(osd) || live.Up {
		s.stop(osd)
		s.readLater(osd)
		return
	}
	if !hasReached(osd, opsv1.StepWiping) {
		s.take(osd, opsv1.StepStopped)
		s.collectCrashes(osd)
	}
	s.status.LastRookRequestTime = nil
	s.read(s.currentOSD())
}

func (s *stepper) mustKeepRunning(osd *opsv1.PlannedOSD, live *cephstate.OSD) cause {
	switch {
	// Of an OSD that is up and out, Ceph says safe-to-destroy even while others still recover from it.
	case s.state.SafeToDestroy.Yes && s.state.Unsettled() == 0:
		return cause{}
	case osd.Method == opsv1.Drain:
		return because(opsv1.ReasonDraining, "Ceph is moving the data off %s, and has %s left.", nameOf(osd),
			text.Count(max(live.PGs, s.state.Unsettled()), "placement group"))
	case s.state.Degraded() > 0:
		return because(opsv1.ReasonWaitingForRecovery, "%s keeps running until Ceph has recovered %s.", nameOf(osd),
			text.Count(s.state.Degraded(), "placement group"))
	case !s.state.OKToStop.Yes:
		return because(opsv1.ReasonWaitingForRecovery, "%s keeps running until Ceph says ok-to-stop: %s.", nameOf(osd),
			s.state.OKToStop.Why)
	default:
		return s.rookIsApplying()
	}
}

// destroy wipes and purges a stopped OSD, once Ceph says that it is safe or the loss of its data is confirmed.
func (s *stepper) destroy(osd *opsv1.PlannedOSD) {
	if !s.hasAnswers(osd) {
		return
	}
	safe := s.state.SafeToDestroy.Yes
	forced := !safe && s.state.DataUnavailable() && s.lossConfirmed(osd)
	switch awaited := s.firstWithoutSuccessor(); {
	// Rook would take a wiped disk for the new one, so a host's disk is swapped first.
	case awaited == osd && osd.DeviceSet == "" && osd.Step == opsv1.StepStopped && !forced:
		s.awaitSuccessor(osd)
	case awaited != nil && !safe && !forced:
		s.awaitSuccessor(awaited)
	case !safe && !forced:
		s.wait(because(opsv1.ReasonNotSafeYet, "%s is not safe to destroy until Ceph has recovered %s.", nameOf(osd),
			text.Count(s.state.Unsettled(), "placement group")))
	case osd.Wipe && !hasReached(osd, opsv1.StepPurging) && s.isAlive(osd.Node):
		s.take(osd, opsv1.StepWiping)
		s.report(because(opsv1.ReasonWiping, "Roost is wiping the disk of %s on %s.", nameOf(osd), osd.Node))
		s.start(s.request(Wipe, osd), s.wipingPod(osd))
	default:
		s.take(osd, opsv1.StepPurging)
		s.report(because(opsv1.ReasonPurging, "Rook's job is purging %s.", nameOf(osd)))
		s.start(s.request(Purge, osd), s.purgingPod(osd, forced))
	}
}

func (r *run) isAlive(name string) bool {
	node := r.node(name)
	return node != nil && !fit.IsDead(node)
}

func downBeside(state *cephstate.State, planned []opsv1.PlannedOSD) (names []string) {
	if state.Degraded() == 0 {
		return nil
	}
	for _, osd := range state.OSDs {
		if !osd.Up && !hasUUID(planned, osd.UUID) {
			names = append(names, cephName(osd.ID))
		}
	}
	return names
}

func hasUUID(planned []opsv1.PlannedOSD, uuid string) bool {
	return slices.ContainsFunc(planned, func(osd opsv1.PlannedOSD) bool { return osd.UUID == uuid })
}
