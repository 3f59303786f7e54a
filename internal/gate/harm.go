package gate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

const removalSteps = "one OSD at a time, run \"ceph osd out\", wait for \"ceph osd safe-to-destroy\", and purge it with Rook's job rook-ceph-purge-osd"

// step is the way from one state to another.
type step struct {
	from, to state
	// outcome has the first state's children as its live ones.
	outcome pipeline.Outcome
	site    *fit.Site
	harms   finding.List
}

func (j *judge) weigh(from, to state) step {
	s := step{from: from, to: to, outcome: to.out}
	s.outcome.Children, s.outcome.Live = to.children, slices.Clone(j.asked.Live)
	for i, live := range s.outcome.Live {
		if granted := from.children.Find(live); granted != nil {
			s.outcome.Live[i] = withSpec(live, specJSON(granted))
		}
	}
	s.site = fit.ForEdit(j.snapshot, s.outcome)
	if !same(from.children, to.children) {
		s.harms = slices.Concat(j.strandHarm(s.site), poolHarm(s.outcome.Live, to.children), j.diskHarm(s.outcome.Live.Cluster(), to.children.Cluster()), j.serviceHarm(from, to))
	}
	return s
}

// strandHarm does not let go of an edit just because the node of the daemon that it strands has left for now.
func (j *judge) strandHarm(site *fit.Site) finding.List {
	found := site.Strands()
	if len(found) == 0 && slices.ContainsFunc(spec.Held(j.asked.Raw), func(h ocsv1.HeldChange) bool { return h.Reason == string(finding.WouldStrand) }) {
		if names, kind := site.Unjudged(); len(names) > 0 {
			found = append(found, finding.New(finding.Error, finding.WouldStrand, "spec.placement",
				"This edit was found to strand a daemon, and cannot be judged again while %s is without a node.", text.List(names)).For(kind))
		}
	}
	return found
}

func poolHarm(from, to rook.Children) finding.List {
	var found finding.List
	before := rook.Pools(from)
	for _, now := range rook.Pools(to) {
		i := slices.IndexFunc(before, func(was rook.Pool) bool { return was.Name == now.Name })
		if i < 0 {
			continue
		}
		switch was := before[i]; {
		case was.FailureDomain != now.FailureDomain:
			found.Add(finding.Error, finding.DataWillMove, "spec.failureDomain",
				"The pools keep copies apart by %s and would do so by %s, which makes Ceph move data. Undo the change to stay with %[1]s.", was.FailureDomain, now.FailureDomain)
		case was.DeviceClass != now.DeviceClass || was.Size > now.Size:
			found.Add(finding.Error, finding.DataWillMove, "spec.failureDomain",
				"The pool %s would go from %d copies on the class %q to %d on %q, which makes Ceph move or drop data.", now.Name, was.Size, was.DeviceClass, now.Size, now.DeviceClass)
		}
	}
	return found.Sorted()
}

// diskHarm has its findings by the StorageCluster's device set, of which Rook has one for each replica.
func (j *judge) diskHarm(from, to *cephv1.CephCluster) finding.List {
	if from == nil {
		return nil
	}
	var found finding.List
	was, now := rook.DeviceSets(from), rook.DeviceSets(to)
	running, asked, wanted := map[string]int{}, map[string]int{}, map[string]int{}
	osds := osdsBySet(j.asked)
	for name, before := range was {
		set := stem(name)
		running[set], asked[set], wanted[set] = running[set]+len(osds[name]), asked[set]+before.Count, wanted[set]+min(before.Count, now[name].Count)
	}
	for name, after := range now {
		before, known := was[name]
		if !known {
			before = after
		}
		// Rook may have been told otherwise than it has built, and a set that is put back still has its OSDs.
		built := rook.AsBuilt(before, osds[name])
		if !known {
			before = built
		}
		found = append(found, setHarm(j.pathOf(stem(name)), before, built, after, to.Spec.Storage.Migration.Confirmation != "")...)
	}
	for _, set := range slices.Sorted(maps.Keys(asked)) {
		if wanted[set] == asked[set] {
			continue
		}
		have := fmt.Sprintf("%d OSDs run in the device set %s", running[set], set)
		if running[set] != asked[set] {
			have = fmt.Sprintf("Rook has been asked for %d OSDs in the device set %s, %d run", asked[set], set, running[set])
		}
		found.Add(finding.Error, finding.DeviceSetInUse, j.pathOf(set),
			"%s, and %d are wanted. Rook removes none by itself. To keep them, put back the set's name, count and replica. "+
				"To be rid of them, see that the rest have room for their data, approve this plan, and then, %s.", have, wanted[set], removalSteps)
	}
	if from.Spec.Storage.Migration.Confirmation == "" && to.Spec.Storage.Migration.Confirmation != "" {
		found.Add(finding.Error, finding.OSDsRebuilt, "spec.encryption.confirmMigration",
			"This lets Rook destroy and rebuild, one at a time, each OSD whose encryption is not as the spec says.")
	}
	return found.Sorted()
}

// setHarm finds none in going back to what the OSDs were built with.
func setHarm(path string, was, built, now cephv1.StorageClassDeviceSet, migrating bool) finding.List {
	var found finding.List
	if was.Encrypted != now.Encrypted && built.Encrypted != now.Encrypted {
		consequence := "Rook would restart them as they are, and they would not come up. To have them rebuilt, also set spec.encryption.confirmMigration: " + spec.OSDMigrationConfirmation
		if migrating {
			consequence = "Rook would destroy and rebuild them one at a time"
		}
		found.Add(finding.Error, finding.OSDsRebuilt, path+".encrypted",
			"The encryption of this set's OSDs changes, here or under spec.encryption. %s. To leave them alone, undo the change and add a device set.", consequence)
	}
	if before, after := rook.DeviceClass(was), rook.DeviceClass(now); before != after && rook.DeviceClass(built) != after {
		found.Add(finding.Error, finding.DataWillMove, path+".deviceClass",
			"This set's OSDs have the class %s. Each that Rook prepares from now on would have %s, so data would move as they are replaced, "+
				"and pools of the class %[1]s would lose their room. Undo the change and add a device set.", before, after)
	}
	if was.Portable != now.Portable && built.Portable != now.Portable {
		found.Add(finding.Error, finding.DataWillMove, path+".portable", "This set's OSDs were made with portable: %t, which fixes their place in CRUSH. Put that back.", was.Portable)
	}
	for i, template := range now.VolumeClaimTemplates[:min(len(now.VolumeClaimTemplates), len(was.VolumeClaimTemplates))] {
		if before, after := was.VolumeClaimTemplates[i].Spec.Resources.Requests.Storage(), template.Spec.Resources.Requests.Storage(); after.Cmp(*before) < 0 {
			found.Add(finding.Error, finding.DeviceSetInUse, path,
				"This set's OSDs run on volumes of %s, and %s are wanted. No volume shrinks. To keep them, put back the size. "+
					"To replace them, approve this plan, and then, %s; Rook makes a smaller one in its place.", before, after, removalSteps)
		}
	}
	return found
}

func (j *judge) serviceHarm(from, to state) finding.List {
	var found finding.List
	for _, child := range j.turnedOff(from, to) {
		found = append(found, finding.New(finding.Error, finding.ServiceInUse, "spec.nfs.enable",
			"This deletes %s, and every client that has it mounted would hang. The files and the exports stay in Ceph. "+
				"Unmount the clients first, or turn NFS on again.", rook.Describe(child)).For(daemon.NFS))
	}
	return found
}

// turnedOff are the live services that only the first state has. Their pools stay.
func (j *judge) turnedOff(from, to state) rook.Children {
	var gone rook.Children
	for _, nfs := range rook.Of[*cephv1.CephNFS](j.asked.Live) {
		if from.children.Find(nfs) != nil && to.children.Find(nfs) == nil {
			gone = append(gone, nfs)
		}
	}
	return gone
}

// removals adds those whose deletion was approved earlier, and is not finished.
func (j *judge) removals(to state) rook.Children {
	gone := j.turnedOff(j.last, to)
	for _, live := range j.asked.Live {
		if slices.Contains(j.record.Remove, rook.Describe(live)) && pipeline.Managed(live) && to.children.Find(live) == nil {
			gone = append(gone, live)
		}
	}
	return gone
}

// stem is the name of the StorageCluster's set that one of Rook's comes from.
func stem(rookSet string) string {
	if i := strings.LastIndex(rookSet, "-"); i > 0 {
		return rookSet[:i]
	}
	return rookSet
}

func (j *judge) pathOf(set string) string {
	_, order := byName(j.spec[specSets])
	if i := slices.Index(order, set); i >= 0 {
		return spec.SetPath(i).String()
	}
	return "spec." + specSets
}

// osdsBySet has the labels of each OSD's Deployment, by Rook's device set.
func osdsBySet(out pipeline.Outcome) map[string][]map[string]string {
	osds := map[string][]map[string]string{}
	for _, d := range out.Daemons {
		if set := d.Labels[rook.LabelDeviceSet]; set != "" {
			osds[set] = append(osds[set], d.Labels)
		}
	}
	return osds
}

// restarts counts them by kind, as in "3 mon".
func (s step) restarts() []string {
	counts := map[daemon.Kind]int{}
	for _, r := range s.site.Restarts() {
		counts[r.Daemon]++
	}
	var list []string
	for _, kind := range slices.SortedFunc(maps.Keys(counts), rook.CompareKinds) {
		list = append(list, fmt.Sprint(counts[kind], " ", kind))
	}
	return list
}
