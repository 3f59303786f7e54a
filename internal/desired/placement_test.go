package desired

import (
	"fmt"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

const (
	hasDisk    = `{key: disk, operator: Exists}`
	hasBig     = `{key: big, operator: Exists}`
	preferDisk = `preferredDuringSchedulingIgnoredDuringExecution: [{weight: 5, preference: {matchExpressions: [` +
		hasDisk + `]}}]`
	awayFromDB = `podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: ` +
		`kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}`
	overRooms = `topologySpreadConstraints: [{maxSkew: 2, topologyKey: room, whenUnsatisfiable: ScheduleAnyway, ` +
		`labelSelector: {}}]`
)

func TestDefaultsGiveTheReferencePods(t *testing.T) {
	state := rendered(t, `{nfs: {enable: true}}`)
	require.Empty(t, state.Findings)
	reference := fixture.ReferencePods("z1")
	for _, kind := range eightKinds {
		pod := podOf(t, state, kind)
		require.ElementsMatch(t, reference[kind].Tolerations, pod.Tolerations, kind)
		require.Equal(t, reference[kind].Affinity, pod.Affinity, kind)
	}
}

func TestDefaultsAreHandedOverOnlyUnderAll(t *testing.T) {
	cluster := rendered(t, `{}`).Resources.Cluster()
	require.Len(t, cluster.Spec.Placement[cephv1.KeyAll].Tolerations, 1)
	require.NotNil(t, cluster.Spec.Placement[cephv1.KeyAll].NodeAffinity)
	set := cluster.Spec.Storage.StorageClassDeviceSets[0]
	for _, own := range []cephv1.Placement{
		cluster.Spec.Placement[cephv1.KeyMon], cluster.Spec.Placement[cephv1.KeyMgr], set.Placement,
		*set.PreparePlacement,
	} {
		require.Empty(t, own.Tolerations)
		require.Nil(t, own.NodeAffinity)
	}
}

func TestNodeAffinityLayers(t *testing.T) {
	nodes := []string{
		"a zone=z1 disk=ssd", "b zone=z2 disk=ssd big=1", "c zone=z3 disk=hdd big=1", "d zone=z1",
		"x zone=z1 -storage big=1",
	}
	for name, c := range map[string]struct{ spec, mon, mds, osd, prepare string }{
		"default":             {`{}`, "abcd", "abcd", "abcd", "abcd"},
		"empty labelSelector": {`{labelSelector: {}}`, "abcdx", "abcdx", "abcdx", "abcdx"},
		"labelSelector": {
			`{labelSelector: {matchExpressions: [` + hasBig + `]}}`, "bcx", "bcx", "bcx", "bcx",
		},
		"all replaces":   {`{placement: {all: {` + required(hasBig) + `}}}`, "bcx", "bcx", "bcx", "bcx"},
		"all turned off": {`{placement: {all: {}}}`, "abcdx", "abcdx", "abcdx", "abcdx"},
		"mon replaces":   {`{placement: {mon: {` + required(hasBig) + `}}}`, "bcx", "abcd", "abcd", "abcd"},
		"preferred keeps default": {
			`{placement: {mon: {nodeAffinity: {` + preferDisk + `}}}}`, "abcd", "abcd", "abcd", "abcd",
		},
		"osd narrows": {`{placement: {osd: {` + required(hasDisk) + `}}}`, "abcd", "abcd", "abc", "abc"},
		"prepare narrows more": {
			`{placement: {osd: {` + required(hasDisk) + `}, prepareosd: {` + required(hasBig) + `}}}`, "abcd", "abcd",
			"abc", "bc",
		},
		"every term is narrowed": {
			`{storageDeviceSets: [{placement: {` + required(hasDisk, hasBig) + `}}]}`, "abcd", "abcd", "abc", "abc",
		},
		"terms of all survive": {
			`{placement: {all: {` + required(hasDisk, hasBig) + `}, osd: {` +
				required(`{key: disk, operator: NotIn, values: [none]}`) + `}}}`,
			"abcx", "abcx", "abcx", "abcx",
		},
		"nodeSelector is replaced whole": {
			`{failureDomain: osd, placement: {all: {nodeSelector: {disk: hdd}}, osd: {nodeSelector: {disk: ssd}}, ` +
				`mds: {nodeSelector: {}}}}`, "c", "abcd", "ab", "ab",
		},
	} {
		t.Run(name, func(t *testing.T) {
			spec := strings.Replace(c.spec, "[{placement", "[{portable: false, placement", 1)
			if !strings.Contains(spec, "storageDeviceSets") {
				spec = "{storageDeviceSets: [{portable: false}], " + spec[1:]
			}
			state := rendered(t, spec, nodes...)
			for kind, want := range map[daemon.Kind]string{
				daemon.Mon: c.mon, daemon.MDS: c.mds, daemon.OSD: c.osd, daemon.OSDPrepare: c.prepare,
			} {
				require.Equal(t, want, strings.Join(allowed(t, podOf(t, state, kind), fixture.Nodes(nodes...)), ""),
					kind)
			}
		})
	}
}

func TestPortableOSDsTakeOneTerm(t *testing.T) {
	nodes := []string{
		"a zone=z1 disk=ssd", "b zone=z2 disk=nvme", "c zone=z3 disk=ssd big=1", "d zone=z1 disk=nvme",
		"e zone=z1 disk=hdd",
	}
	state := rendered(t,
		`{placement: {all: {`+
			required(`{key: disk, operator: In, values: [ssd]}`, `{key: disk, operator: In, values: [nvme]}`)+`}}}`,
		nodes...)
	require.Equal(t, []string{"a", "d"}, allowed(t, podOf(t, state, daemon.OSD), fixture.Nodes(nodes...)),
		"an OSD prepared in z1")

	state = run(`{placement: {osd: {`+required(hasDisk, hasBig)+`}}}`, fixture.Nodes(nodes...))
	require.Nil(t, state.Resources)
	refusal := only(t, state, finding.NotExpressible)
	require.Equal(t, finding.Error, refusal.Severity)
	require.Equal(
		t, "spec.placement.osd.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[1]",
		refusal.Field,
	)
}

// apart describes what keeps a pod from others, as "required:KEY", "preferred:KEY", "hard:KEY" and "soft:KEY".
func apart(pod corev1.PodSpec) string {
	var rules []string
	add := func(kind, key string) { rules = append(rules, kind+":"+key[strings.LastIndex(key, "/")+1:]) }
	if anti := pod.Affinity.PodAntiAffinity; anti != nil {
		for _, term := range anti.RequiredDuringSchedulingIgnoredDuringExecution {
			add("required", term.TopologyKey)
		}
		for _, term := range anti.PreferredDuringSchedulingIgnoredDuringExecution {
			add("preferred", term.PodAffinityTerm.TopologyKey)
		}
	}
	for _, c := range pod.TopologySpreadConstraints {
		add(map[corev1.UnsatisfiableConstraintAction]string{
			corev1.DoNotSchedule: "hard", corev1.ScheduleAnyway: "soft",
		}[c.WhenUnsatisfiable], c.TopologyKey)
	}
	return strings.Join(rules, " ")
}

func TestSpreading(t *testing.T) {
	const mon, mds, osd = "required:zone required:hostname", "preferred:zone hard:hostname", "hard:zone soft:hostname"
	for name, c := range map[string]struct {
		spec, mon, mds, osd string
		reason              finding.Reason
	}{
		"zones": {`{}`, mon, mds, osd, ""},
		"hosts": {
			`{flexibleScaling: true, storageDeviceSets: [{portable: false}]}`, "required:hostname",
			"preferred:hostname hard:hostname", "hard:hostname", "",
		},
		"five mons": {`{managedResources: {cephCluster: {monCount: 5}}}`, "required:hostname hard:zone", mds, osd, ""},
		"beside all": {
			`{placement: {all: {` + awayFromDB + `, ` + overRooms + `}}}`, "required:hostname " + mon + " soft:room",
			"required:hostname preferred:zone soft:room hard:hostname", "required:hostname soft:room " + osd,
			finding.NoEffect,
		},
		"another field keeps it": {
			`{placement: {mon: {` + overRooms + `}, osd: {` + awayFromDB + `}}}`, mon + " soft:room", mds,
			"required:hostname " + osd, "",
		},
		"mon's own field": {
			`{placement: {mon: {` + awayFromDB + `}}}`, "required:hostname required:hostname", mds, osd,
			finding.SpreadLost,
		},
		"a set's own field": {
			`{storageDeviceSets: [{placement: {` + overRooms + `}}]}`, mon, mds, "soft:room", finding.SpreadLost,
		},
		"an empty list": {
			`{placement: {osd: {topologySpreadConstraints: []}}}`, mon, mds, "", finding.SpreadLost,
		},
		"mds loses it quietly":   {`{placement: {mds: {` + overRooms + `}}}`, mon, "preferred:zone soft:room", osd, ""},
		"an empty key":           {`{placement: {mon: {}}}`, "required:hostname", mds, osd, finding.DefaultsOff},
		"an empty set placement": {`{storageDeviceSets: [{placement: {}, preparePlacement: {}}]}`, mon, mds, osd, ""},
		"antiAffinity": {
			`{placement: {all: {antiAffinity: {mode: Spread}}, mds: {antiAffinity: {topologyKey: room}}}}`,
			"required:hostname hard:zone", "hard:room", osd, "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			state := rendered(t, c.spec, "a zone=z1 room=1", "b zone=z2", "c zone=z3", "d zone=z1", "e zone=z2")
			for kind, want := range map[daemon.Kind]string{
				daemon.Mon: c.mon, daemon.MDS: c.mds, daemon.OSD: c.osd, daemon.OSDPrepare: c.osd,
			} {
				require.Equal(t, want, apart(podOf(t, state, kind)), kind)
			}
			if c.reason == "" {
				require.Empty(t, state.Findings)
			} else {
				only(t, state, c.reason)
			}
		})
	}
}

func TestOnlyPrepareJobsAskForDomainsAndNeverForMoreThanTheyMayUse(t *testing.T) {
	state := rendered(t, `{}`)
	require.Nil(t, podOf(t, state, daemon.OSD).TopologySpreadConstraints[0].MinDomains)
	require.Equal(t, new(int32(3)), podOf(t, state, daemon.OSDPrepare).TopologySpreadConstraints[0].MinDomains)

	state = rendered(t, `{storageDeviceSets: [{replica: 1, count: 2, placement: {nodeSelector: `+
		`{topology.kubernetes.io/zone: z1}}}, {name: rest}]}`)
	require.Nil(t, podOf(t, state, daemon.OSDPrepare).TopologySpreadConstraints[0].MinDomains)
}

func TestOneSetsRulesLeaveTheOtherSetsPodsAlone(t *testing.T) {
	const spec = `{placement: {all: {nodeSelector: {disk: ssd}, tolerations: [{key: t, operator: Exists}]}, osd: ` +
		`{tolerations: [{key: u, operator: Exists}], ` +
		`%s}}, storageDeviceSets: [{}, {name: other, placement: {%s}}]}`
	nodes := []string{"a zone=z1 disk=ssd", "b zone=z2 disk=ssd", "c zone=z3 disk=ssd"}
	before := rendered(t, fmt.Sprintf(spec, required(hasDisk), ""), nodes...)
	after := rendered(t, fmt.Sprintf(spec, required(hasDisk), "nodeSelector: {disk: hdd}"), nodes...)
	require.False(t, before.Resources.Cluster().Spec.Storage.OnlyApplyOSDPlacement)
	require.True(t, after.Resources.Cluster().Spec.Storage.OnlyApplyOSDPlacement)
	require.Equal(t, podOf(t, before, daemon.OSD), podOf(t, after, daemon.OSD))
}

func TestKeysAndFieldsWithoutEffectAreReported(t *testing.T) {
	const some = `{tolerations: [{key: t, operator: Exists}]}`
	for spec, want := range map[string]struct{ field, says string }{
		`{placement: {mons: ` + some + `}}`: {"spec.placement.mons", "spec.placement.mon?"},
		`{placement: {OSD: ` + some + `}}`:  {"spec.placement.OSD", "spec.placement.osd?"},
		`{placement: {msd: ` + some + `}}`:  {"spec.placement.msd", "spec.placement.mds?"},
		`{placement: {osdprepare: ` + some + `}}`: {
			"spec.placement.osdprepare", "spec.placement.prepareosd?",
		},
		`{placement: {exporter: ` + some + `}}`:       {"spec.placement.exporter", "each node"},
		`{placement: {crashcollector: ` + some + `}}`: {"spec.placement.crashcollector", "each node"},
		`{placement: {nfs: ` + some + `}}`:            {"spec.placement.nfs", "spec.nfs.enable"},
		`{placement: {toolbox: ` + some + `}}`:        {"spec.placement.toolbox", "spec.enableCephTools"},
		`{placement: {rbd-mirror: ` + some + `}}`:     {"spec.placement.rbd-mirror", "spec.mirroring.enabled"},
		`{placement: {noobaa-core: ` + some + `}}`:    {"spec.placement.noobaa-core", "does not run"},
		`{placement: {mon: {nodeAffinity: {}}}}`: {
			"spec.placement.mon.nodeAffinity", "neither required nor preferred",
		},
		`{placement: {osd: {antiAffinity: {mode: "Off"}}}}`: {"spec.placement.osd.antiAffinity", "always spread"},
	} {
		state := rendered(t, spec)
		require.Len(t, state.Findings, 1, spec)
		require.Equal(t, finding.Warning, state.Findings[0].Severity, spec)
		require.Equal(t, want.field, state.Findings[0].Field)
		require.Contains(t, state.Findings[0].Message, want.says)
		require.Equal(t, rendered(t, `{}`).Resources, state.Resources, spec)
	}
}

func TestRulesThatKubernetesWouldRefuseAreErrors(t *testing.T) {
	const terms = "nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms"
	for rule, field := range map[string]string{
		`tolerations: [{key: a, operator: exists}]`:                         "tolerations[0].operator",
		`tolerations: [{key: a, operator: Exists, value: b}]`:               "tolerations[0].value",
		`tolerations: [{value: b}]`:                                         "tolerations[0].operator",
		`tolerations: [{key: a, effect: NoSchedule, tolerationSeconds: 1}]`: "tolerations[0].effect",
		`nodeSelector: {"a b": c}`:                                          "nodeSelector",
		required():                                                          terms,
		required(""):                                                        terms + "[0]",
		required(hasDisk + `, {key: a, operator: In}`):                      terms + "[0].matchExpressions[1]",
		required(`{key: a, operator: Equals, values: [b]}`):                 terms + "[0].matchExpressions[0]",
		strings.Replace(overRooms, "maxSkew: 2", "maxSkew: 0", 1):           "topologySpreadConstraints[0].maxSkew",
		strings.Replace(awayFromDB, "kubernetes.io/hostname", `""`,
			1): "podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey",
		"nodeAffinity: {" + strings.Replace(preferDisk, "5", "500", 1) +
			"}": "nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight",
	} {
		state := run(`{placement: {mds: {`+rule+`}}}`, fixture.ThreeZones())
		require.Nil(t, state.Resources, rule)
		require.Equal(t, "spec.placement.mds."+field, only(t, state, finding.InvalidValue).Field)
	}
}

func TestTermsThatMultiplyPastTheLimitAreRefused(t *testing.T) {
	var terms []string
	for i := range 9 {
		terms = append(terms, fmt.Sprintf(`{key: k%d, operator: Exists}`, i))
	}
	state := run(`{placement: {all: {`+required(terms...)+`}, osd: {`+required(terms...)+`}}}`, fixture.ThreeZones())
	require.Contains(t, only(t, state, finding.LimitExceeded).Message, "multiply out to 81")
}

func TestAPrepareJobThatMayLeaveItsOSDsNodesIsAWarning(t *testing.T) {
	const spec = `{placement: {osd: {nodeSelector: {o: x}}, prepareosd: {nodeSelector: {%s}}}}`
	nodes := []string{"a zone=z1 o=x p=x", "b zone=z2 o=x p=x", "c zone=z3 o=x p=x"}
	only(t, rendered(t, fmt.Sprintf(spec, "p: x"), nodes...), finding.PreparedElsewhere)
	require.Empty(t, rendered(t, fmt.Sprintf(spec, "o: x, p: x"), nodes...).Findings)
}

func TestRookOverrulesOffForMonsAndMgrs(t *testing.T) {
	state := rendered(t, `{nfs: {enable: true}, placement: {all: {antiAffinity: {mode: "Off"}}}}`)
	var overruled []daemon.Kind
	for _, f := range state.Findings {
		if f.Reason == finding.OverruledByRook {
			overruled = append(overruled, f.Daemon)
		}
	}
	require.Equal(t, []daemon.Kind{daemon.Mgr, daemon.Mon}, overruled)
	for kind, want := range map[daemon.Kind]string{
		daemon.Mon: "required:hostname", daemon.Mgr: "required:hostname", daemon.MDS: "", daemon.NFS: "",
	} {
		require.Equal(t, want, apart(podOf(t, state, kind)), kind)
	}
}

func TestADeviceSetWithoutANodeIsAWarning(t *testing.T) {
	state := rendered(t, `{storageDeviceSets: [{}, {name: other, placement: {nodeSelector: {no-such: label}}}]}`)
	require.Equal(t, "spec.storageDeviceSets[1]", only(t, state, finding.NotEnoughDomains).Field)
}
