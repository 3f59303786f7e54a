package whatif

import (
	"cmp"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// Outcome is what becomes of the quorum or of a pool.
type Outcome string

// The outcomes, best first.
const (
	Survives Outcome = "survives"
	Pauses   Outcome = "pauses"
	AtRisk   Outcome = "at-risk"
	Stops    Outcome = "stops"
)

// Survival is the mons of the quorum, or the replicas of a pool's worst-hit data.
type Survival struct {
	Name   string `json:"name,omitempty"`
	Size   int    `json:"size"`
	Needed int    `json:"needed"`
	// AtOnce is how many are up right after the event, and AfterMoves once the daemons have their new nodes.
	AtOnce     int     `json:"atOnce"`
	AfterMoves int     `json:"afterMoves"`
	Survives   bool    `json:"survives"`
	Outcome    Outcome `json:"outcome"`
	// Why is set where the numbers alone do not give the outcome.
	Why string `json:"why,omitempty"`
}

// level is how many are up at one moment, and whether that serves.
type level struct {
	up, needed int
	why        string
}

func (l level) serves() bool { return l.up >= l.needed && l.why == "" }

func survival(name string, size int, measure func(up map[string]bool) level, likely, worst availability) Survival {
	atOnce := measure(likely.atOnce)
	later := measure(likely.later)
	s := Survival{
		Name: name, Size: size, Needed: later.needed, AtOnce: atOnce.up, AfterMoves: later.up,
		Survives: later.serves(), Outcome: Survives, Why: cmp.Or(later.why, atOnce.why),
	}
	switch {
	case !later.serves():
		s.Outcome = Stops
	case !measure(worst.later).serves():
		s.Outcome = AtRisk
	case !atOnce.serves():
		s.Outcome = Pauses
	}
	return s
}

func quorum(model *fit.ClusterModel, likely, worst availability) Survival {
	mons := slices.DeleteFunc(slices.Clone(model.Instances), func(i rook.Instance) bool { return !i.Daemon.IsMon() })
	return survival("", len(mons), func(up map[string]bool) level {
		return level{
			up:     len(slices.DeleteFunc(slices.Clone(mons), func(i rook.Instance) bool { return !up[i.Name] })),
			needed: len(mons)/2 + 1,
		}
	}, likely, worst)
}

func pools(model *fit.ClusterModel, likely, worst availability) (list []Survival, found finding.List) {
	list = []Survival{}
	resources := slices.Clip(model.Modelled)
	if model.Resources != nil {
		resources = append(resources, model.ForeignPools()...)
	}
	var withoutOSDs, customised []string
	for _, pool := range rook.Pools(resources) {
		parts := partsOf(pool)
		switch {
		case pool.CustomRule != "" || pool.SeveralChunksPerDomain || cmp.Or(pool.Root, "default") != "default":
			customised = append(customised, pool.Name)
		case slices.ContainsFunc(parts, func(part rook.Pool) bool { return len(osdsOf(model, part)) == 0 }):
			withoutOSDs = append(withoutOSDs, pool.Name)
		default:
			list = append(list, survival(pool.Name, pool.Size, func(up map[string]bool) level {
				l := replicasUp(model, parts[0], osdsOf(model, parts[0]), up)
				for _, part := range parts[1:] {
					l.up += replicasUp(model, part, osdsOf(model, part), up).up
				}
				return l
			}, likely, worst))
		}
	}
	if len(withoutOSDs) > 0 {
		found.Add(finding.Warning, finding.NotChecked, "",
			"The input has no OSD of %s, so Roost cannot count their replicas. Use a dump, which has the running OSDs.",
			text.All(withoutOSDs))
	}
	if len(customised) > 0 {
		found.Add(finding.Warning, finding.NotChecked, "",
			"Roost cannot tell which OSDs hold %s, because it cannot read your own CRUSH rules and roots. Check with "+
				"\"ceph osd ok-to-stop\".", text.All(customised))
	}
	for _, store := range rook.Of[*cephv1.CephObjectStore](slices.Concat(resources, model.Known)) {
		if zone := store.Spec.Zone.Name; zone != "" {
			found.Add(finding.Warning, finding.NotChecked, "",
				"Roost does not read the CephObjectZone %s, which has the pools of %s. Check with "+
					"\"ceph osd ok-to-stop\".", zone, rook.Describe(store))
		}
	}
	return list, found
}

// partsOf returns the groups of a pool's replicas that CRUSH places independently. A hybrid pool has two, which may
// share a host.
func partsOf(pool rook.Pool) []rook.Pool {
	if pool.PrimaryClass == "" {
		return []rook.Pool{pool}
	}
	primary, others := pool, pool
	primary.DeviceClass, primary.Size = pool.PrimaryClass, 1
	others.Size--
	return []rook.Pool{primary, others}
}

func osdsOf(model *fit.ClusterModel, pool rook.Pool) []rook.Instance {
	return slices.DeleteFunc(slices.Clone(model.Instances), func(i rook.Instance) bool {
		return i.Daemon != daemon.OSD ||
			pool.DeviceClass != "" && cmp.Or(i.Pod.Labels[rook.LabelDeviceClass], pool.DeviceClass) != pool.DeviceClass
	})
}

// replicasUp returns the fewest replicas that any of a pool's data can have up. Roost does not know where CRUSH placed
// which data, so a failure domain with one OSD down counts as a lost replica.
func replicasUp(model *fit.ClusterModel, pool rook.Pool, osds []rook.Instance, up map[string]bool) level {
	hostsUp := map[string]map[string]bool{}
	for _, i := range osds {
		domain := i.Location(pool.FailureDomain, model.Node(i.Node()))
		host := i.Location("host", model.Node(i.Node()))
		if hostsUp[domain] == nil {
			hostsUp[domain] = map[string]bool{}
		}
		othersUp, seen := hostsUp[domain][host]
		hostsUp[domain][host] = up[i.Name] && (othersUp || !seen)
	}
	var left []int
	for _, hosts := range hostsUp {
		held := min(pool.PerDomain, len(hosts))
		for _, isUp := range hosts {
			if !isUp {
				held--
			}
		}
		left = append(left, max(held, 0))
	}
	slices.Sort(left)
	l := level{needed: pool.MinSize}
	for _, held := range left[:min(len(left), pool.Size/pool.PerDomain)] {
		l.up += held
	}
	switch {
	case !pool.Stretched:
	case zoneIsDown(model, up):
		l.needed = 1
	case left[0] == 0 && l.up >= l.needed:
		l.why = "A stretch cluster needs a replica in each zone, unless all the mons and OSDs of one are down."
	}
	return l
}

// zoneIsDown reports whether a stretch cluster has a data zone with no mon and no OSD up, on which Ceph gives that zone
// up.
func zoneIsDown(model *fit.ClusterModel, up map[string]bool) bool {
	alive := map[string]bool{}
	for _, i := range model.Instances {
		zone := i.Pod.Labels[rook.LabelMonZone]
		if i.Daemon == daemon.OSD {
			zone = i.Location("zone", model.Node(i.Node()))
		}
		if i.Daemon == daemon.OSD || i.Daemon == daemon.Mon {
			alive[zone] = alive[zone] || up[i.Name]
		}
	}
	return slices.ContainsFunc(rook.MonZones(model.Modelled.Cluster()), func(zone string) bool { return !alive[zone] })
}
