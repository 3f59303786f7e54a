package desired

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestDuplicates(t *testing.T) {
	const (
		first       = ".nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0]"
		unreachable = `{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, ` +
			`tolerationSeconds: 60}`
		monPerHost = `{topologyKey: kubernetes.io/hostname, labelSelector: {matchExpressions: [{key: app, operator: ` +
			`In, values: [rook-ceph-mon]}]}}`
		monPerZone = `{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: rook-ceph-mon}}}`
		anti       = "podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0]"
	)
	apart := func(terms string) string {
		return `podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [` + terms + `]}`
	}
	for name, c := range map[string]struct {
		placement  string
		resolution finding.Resolution
		daemon     daemon.Kind
		field, of  string
	}{
		"the default, spelt otherwise": {
			`all: {tolerations: [{key: node.ocs.openshift.io/storage, value: "true", effect: NoSchedule}]}`,
			finding.Dropped, "", "all.tolerations[0]", "the default of spec.placement.all.tolerations",
		},
		"inside one list": {
			`mds: {tolerations: [{key: a, operator: Exists}, {key: a, operator: Exists}]}`,
			finding.Dropped, daemon.MDS, "mds.tolerations[1]", "spec.placement.mds.tolerations[0]",
		},
		"osd and prepareosd": {
			`osd: {tolerations: [{key: a, operator: Exists}]}, prepareosd: {tolerations: [{key: a, operator: Exists}]}`,
			finding.Dropped, daemon.OSDPrepare, "prepareosd.tolerations[0]", "spec.placement.osd.tolerations[0]",
		},
		"other seconds": {
			`all: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 1}]}, mgr: {tolerations: [{key: a, ` +
				`effect: NoExecute}]}`,
			finding.Kept, daemon.Mgr, "mgr.tolerations[0]", "spec.placement.all.tolerations[0]",
		},
		"covered by a wider one": {
			`all: {tolerations: [{key: a, operator: Exists}]}, mon: {tolerations: [{key: a, value: b, effect: ` +
				`NoSchedule}]}`,
			finding.Kept, daemon.Mon, "mon.tolerations[0]", "spec.placement.all.tolerations[0]",
		},
		"Rook adds a toleration": {
			`mds: {tolerations: [` + unreachable + `]}`, finding.Kept, daemon.MDS, "mds.tolerations[0]", "Rook's own",
		},
		"Rook overwrites one": {
			`mgr: {tolerations: [` + unreachable + `]}`, finding.Kept, daemon.Mgr, "mgr.tolerations[0]", "Rook's own",
		},
		"the default expression": {
			`osd: {` + required(`{key: cluster.ocs.openshift.io/openshift-storage, operator: Exists}`) + `}`,
			finding.Dropped, daemon.OSD, "osd" + first + ".matchExpressions[0]",
			"the default of spec.placement.all.nodeAffinity",
		},
		"a term in another order": {
			`mon: {` + required(hasDisk+", "+hasBig, hasBig+", "+hasDisk) + `}`,
			finding.Dropped, daemon.Mon, "mon" + strings.Replace(first, "[0]", "[1]", 1), "spec.placement.mon" + first,
		},
		"a preferred term": {
			`all: {nodeAffinity: {` + preferDisk + `}}, osd: {nodeAffinity: {` + preferDisk + `}}`,
			finding.Kept, daemon.OSD,
			"osd.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0]", "spec.placement.all.nodeAffinity",
		},
		"the default anti-affinity": {
			`all: {` + apart(monPerZone) + `}`, finding.Dropped, daemon.Mon, "all." + anti,
			"the default of spec.placement.mon",
		},
		"Rook's anti-affinity": {
			`mon: {` + apart(monPerHost+", "+monPerZone) + `}`, finding.Kept, daemon.Mon, "mon." + anti, "Rook's own",
		},
	} {
		t.Run(name, func(t *testing.T) {
			state := rendered(t, `{placement: {`+c.placement+`}}`, "a zone=z1 disk=1 big=1", "b zone=z2 disk=1 big=1",
				"c zone=z3 disk=1 big=1")
			require.Len(t, state.Findings, 1)
			f := state.Findings[0]
			require.True(t, strings.HasPrefix(string(f.Reason), "Duplicate"), f.Reason)
			require.Equal(t, c.resolution, f.Duplicate.Resolution)
			require.Equal(t, c.daemon, f.Daemon)
			require.Equal(t, "spec.placement."+c.field, f.Field)
			require.Contains(t, f.Message, f.Field)
			require.Contains(t, f.Message, c.of)
		})
	}
}

func TestARuleThatReplacesItsTwinIsNoDuplicate(t *testing.T) {
	rules := required(`{key: kubernetes.io/hostname, operator: Exists}`) + ", " + overRooms
	found := rendered(t, `{placement: {all: {`+rules+`}, mgr: {`+rules+`}}}`).Findings
	require.Len(t, found, 1)
	require.Contains(t, found[0].Message, "do not apply to the CSI provisioners")
}

func TestSpreadConstraintsThatKubernetesTakesOnlyOnce(t *testing.T) {
	under := func(key, action string) string {
		return `{placement: {all: {topologySpreadConstraints: [{maxSkew: 3, topologyKey: ` + key +
			`, whenUnsatisfiable: ` + action + `, labelSelector: {}}]}}}`
	}
	hard := run(under(corev1.LabelTopologyZone, "DoNotSchedule"), fixture.ThreeZones())
	require.Equal(t, finding.Error, only(t, hard, finding.DuplicateSpreadConstraint).Severity)

	soft := rendered(t, under(corev1.LabelHostname, "ScheduleAnyway"))
	require.Equal(t, finding.Warning, only(t, soft, finding.DuplicateSpreadConstraint).Severity)
	require.Equal(t, "hard:zone soft:hostname", apart(podOf(t, soft, daemon.OSD)))
	require.EqualValues(t, 3, podOf(t, soft, daemon.Mgr).TopologySpreadConstraints[0].MaxSkew)
}

func TestRooksMgrStepDoesNotEatTheOSDsUnreachableToleration(t *testing.T) {
	state := rendered(t, `{storageDeviceSets: [{portable: false}], placement: {all: {tolerations: `+
		`[{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 600}]}}}`)
	kept := tolerating(podOf(t, state, daemon.OSD), corev1.TaintNodeUnreachable)
	require.Len(t, kept, 1)
	require.EqualValues(t, 600, *kept[0].TolerationSeconds)
}

func TestTwoSpellingsOnTwoDaemonsReachTheExporterOnce(t *testing.T) {
	state := rendered(t,
		`{placement: {mon: {tolerations: [{key: a, value: b}]}, mds: {tolerations: [{key: a, operator: Equal, value: `+
			`b}]}}}`)
	require.Len(t, tolerating(podOf(t, state, daemon.Exporter), "a"), 1)
}

func TestAnErrorElsewhereDoesNotHideADuplicate(t *testing.T) {
	state := run(`{resources: {mon: {requests: {cpu: -1}}}, placement: {mon: {tolerations: [{key: a}, {key: a}]}}}`,
		fixture.ThreeZones())
	require.Nil(t, state.Resources)
	only(t, state, finding.DuplicateToleration)
}
