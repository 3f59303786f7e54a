// Package ceph is a stand-in for Ceph, for Rook's care of OSDs and mons, and for the Jobs of operations. It stores no
// data, but knows which OSD has a copy of which placement group, and so can referee every stop and every destruction.
package ceph

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	pgs, replicas, minReplicas = 16, 3, 2
	osdBytes                   = 512 << 30
	// copiesPerTick leaves an operation time to see data on the move.
	copiesPerTick = 4
)

// OSD is one of the stand-in's.
type OSD struct {
	ID         int
	UUID       string
	Node, Zone string
	// Either Set and Claim or Device are set.
	Set, Claim, Device string
	Up, In             bool
	Weight             float64
	// Failed says that its disk does not work.
	Failed bool
	// Copies has the placement groups that it has a complete copy of.
	Copies [pgs]bool
}

// State is what tests read and change.
type State struct {
	OSDs []*OSD
	// Used is the share of one OSD's size that one replica of all data takes.
	Used float64
	// NoBackfill keeps all data where it is. FailJobs has every Job fail before it does anything.
	NoBackfill, FailJobs bool
	// JobAge dates the end of each Job back, so that the operator finds it as it would after a pause or a restart.
	JobAge time.Duration
	// JobsEnded counts the Jobs.
	JobsEnded int
	// EmptyDisks are those of the hosts, as NODE:DEVICE.
	EmptyDisks []string
	// Violations are what the referee has seen Roost do wrong. Destroyed has the UUIDs of the OSDs that it has purged.
	Violations, Destroyed []string
	mons                  []*mon
}

type mon struct {
	name, node, zone string
	up               bool
}

// OSD returns nil if there is none with this ID.
func (s *State) OSD(id int) *OSD {
	if i := slices.IndexFunc(s.OSDs, func(o *OSD) bool { return o.ID == id }); i >= 0 {
		return s.OSDs[i]
	}
	return nil
}

// Forget purges an OSD, as an administrator could by hand.
func (s *State) Forget(osd *OSD) {
	s.OSDs = slices.DeleteFunc(s.OSDs, func(o *OSD) bool { return o == osd })
}

// wanted returns the OSD of each zone on which a placement group belongs.
func (s *State) wanted(pg int) (osds []*OSD) {
	rank := func(osd *OSD) string { return fmt.Sprint(sha256.Sum256(fmt.Append(nil, osd.UUID, pg))) }
	for _, osd := range slices.SortedFunc(slices.Values(s.OSDs), func(a, b *OSD) int {
		return cmp.Compare(rank(a), rank(b))
	}) {
		if osd.In && osd.Weight > 0 && !slices.ContainsFunc(osds, func(o *OSD) bool { return o.Zone == osd.Zone }) {
			osds = append(osds, osd)
		}
	}
	return osds
}

// copiesUp counts those of a placement group, leaving out one OSD unless that is nil.
func (s *State) copiesUp(pg int, without *OSD) (copies int) {
	for _, osd := range s.OSDs {
		if osd.Up && osd.Copies[pg] && osd != without {
			copies++
		}
	}
	return copies
}

const clean = "active+clean"

func (s *State) stateOf(pg int) string {
	wanted := s.wanted(pg)
	switch copies := s.copiesUp(pg, nil); {
	case copies == 0:
		return "stale+undersized+degraded+peered"
	case copies < minReplicas:
		return "undersized+degraded+peered"
	case copies < replicas:
		return "active+undersized+degraded"
	case slices.ContainsFunc(wanted, func(osd *OSD) bool { return !osd.Up || !osd.Copies[pg] }):
		return "active+remapped+backfilling"
	case len(wanted) < replicas:
		return clean + "+remapped"
	default:
		return clean
	}
}

// Clean reports whether every placement group is where it belongs.
func (s *State) Clean() bool {
	for pg := range pgs {
		if s.stateOf(pg) != clean {
			return false
		}
	}
	return true
}

// backfill copies some placement groups. An OSD that is up drops a copy that is no longer needed.
func (s *State) backfill() {
	left := copiesPerTick
	for pg := range pgs {
		wanted := s.wanted(pg)
		for _, osd := range wanted {
			if left > 0 && !s.NoBackfill && osd.Up && !osd.Copies[pg] && s.copiesUp(pg, nil) > 0 {
				osd.Copies[pg] = true
				left--
			}
		}
		isClean := s.stateOf(pg) == clean
		for _, osd := range s.OSDs {
			if isClean && osd.Up && !slices.Contains(wanted, osd) {
				osd.Copies[pg] = false
			}
		}
	}
}

func (o *OSD) pgs() int { return strings.Count(fmt.Sprint(o.Copies), "true") }

// safeToDestroy is no stricter than Ceph. That knows nothing of an OSD that is down until all is clean, and can
// overlook the data of one that is up and out.
func (s *State) safeToDestroy(osd *OSD) bool {
	return (!osd.In || osd.Weight == 0) && (osd.Up || s.Clean())
}

// okToStop looks only at the placement groups that the OSD serves, as Ceph does. One that is down serves none.
func (s *State) okToStop(osd *OSD) bool {
	for pg, has := range osd.Copies {
		if has && osd.Up && s.copiesUp(pg, osd) < minReplicas {
			return false
		}
	}
	return true
}
