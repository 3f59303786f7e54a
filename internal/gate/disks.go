package gate

import (
	"fmt"
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

const removalSteps = "one OSD at a time, run \"ceph osd out\", wait for \"ceph osd safe-to-destroy\", " +
	"scale its Deployment to 0, and purge it with Rook's job rook-ceph-purge-osd"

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
		set := spec.SetOf(name)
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
		found = append(found, setHarm(j.pathOf(spec.SetOf(name)), before, built, after)...)
	}
	for _, set := range slices.Sorted(maps.Keys(asked)) {
		if wanted[set] == asked[set] {
			continue
		}
		have := fmt.Sprintf("%d OSDs run in the device set %s", running[set], set)
		if running[set] != asked[set] {
			have = fmt.Sprintf("Rook has been asked for %d OSDs in the device set %s, %d run", asked[set], set, running[set])
		}
		renamed := ""
		if wanted[set] == 0 && slices.ContainsFunc(slices.Collect(maps.Keys(now)), func(name string) bool { return asked[spec.SetOf(name)] == 0 }) {
			renamed = " A set with a new name gets new, empty disks."
		}
		found.Add(finding.Error, finding.DeviceSetInUse, j.pathOf(set),
			"%s, and %d are wanted.%s Rook removes none by itself. To keep them, put back the set's name, count and replica. "+
				"To be rid of them, see that the rest have room for their data, approve this plan, and then, %s.", have, wanted[set], renamed, removalSteps)
	}
	if from.Spec.Storage.Migration.Confirmation == "" && to.Spec.Storage.Migration.Confirmation != "" {
		found.Add(finding.Error, finding.OSDsRebuilt, "spec.encryption.confirmMigration",
			"This lets Rook destroy and rebuild, one at a time, each OSD whose encryption is not as the spec says.")
	}
	return found.Sorted()
}

// setHarm finds none in going back to what the OSDs were built with.
func setHarm(path string, was, built, now cephv1.StorageClassDeviceSet) finding.List {
	var found finding.List
	if was.Encrypted != now.Encrypted && built.Encrypted != now.Encrypted {
		found.Add(finding.Error, finding.OSDsRebuilt, path+".encrypted",
			"The encryption of this set's OSDs changes, here or under spec.encryption, for which Rook must destroy and rebuild them one at a time. "+
				"To leave them alone, undo the change and add a device set.")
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

// refusal finds the two changes of encryption that Rook starts and cannot finish. Without its confirmation it restarts each OSD into
// failure, and labels it as done. With it, it takes the encrypted OSDs of a set that is gone for ones to rebuild, and deletes them.
func (j *judge) refusal(from, to *cephv1.CephCluster) *finding.Finding {
	was, now, migrating := rook.DeviceSets(from), rook.DeviceSets(to), to.Spec.Storage.Migration.Confirmation != ""
	osds := osdsBySet(j.asked)
	for _, name := range slices.Sorted(maps.Keys(osds)) {
		before, known := was[name]
		after, kept := now[name]
		built := rook.AsBuilt(before, osds[name])
		switch {
		case kept && !migrating && after.Encrypted != built.Encrypted && (!known || after.Encrypted != before.Encrypted):
			return new(finding.New(finding.Error, finding.OSDsRebuilt, "spec.encryption.confirmMigration",
				"Rook can change the encryption of existing OSDs only by rebuilding them. To allow that, set spec.encryption.confirmMigration: %s.", spec.OSDMigrationConfirmation))
		case !kept && migrating && built.Encrypted && (known || from.Spec.Storage.Migration.Confirmation == ""):
			return new(finding.New(finding.Error, finding.OSDsRebuilt, "spec.encryption.confirmMigration",
				"With spec.encryption.confirmMigration set, Rook would delete the encrypted OSDs of %s, which the spec lacks. Remove that field first.", name))
		}
	}
	return nil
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
