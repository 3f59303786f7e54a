package desired

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/jsonfield"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
)

// leaves calls back with the path of each field below a type, and a value for it.
func leaves(t reflect.Type, path []string, visit func(path []string, value any)) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case t == reflect.TypeFor[[]ocsv1.StorageDeviceSet]():
		leaves(t.Elem(), path, visit)
	case jsonfield.IsObject(t):
		for _, f := range jsonfield.Of(t) {
			leaves(f.Type, append(slices.Clone(path), f.Name), visit)
		}
	default:
		visit(path, example(t))
	}
}

func example(t reflect.Type) any {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return example(t.Elem())
	case t == reflect.TypeFor[runtime.RawExtension]():
		return map[string]any{"some": "thing"}
	case t == reflect.TypeFor[ocsv1.ResourceProfile]():
		return "lean"
	case t.Name() == "Time":
		return "2026-01-01T00:00:00Z"
	case t.Name() == "Duration" && kind == reflect.Struct:
		return "1s"
	case jsonfield.IsObject(t):
		return map[string]any{}
	case kind == reflect.Map:
		return map[string]any{"key": example(t.Elem())}
	case kind == reflect.Slice:
		return []any{example(t.Elem())}
	case kind == reflect.String:
		return "other"
	case kind == reflect.Bool:
		return true
	default:
		return int64(5)
	}
}

func TestEveryFieldThatIsSetChangesTheOutputOrIsReported(t *testing.T) {
	const base = `{storageDeviceSets: [{portable: false, deviceClass: ssd}]}`
	nodes := fixture.Nodes("a zone=z1", "b zone=z2", "c zone=z3", "d zone=z1", "e zone=z2")
	untouched := run(base, nodes)
	require.Empty(t, untouched.Findings)

	// Here, the resources are so whether these are true or absent. The test of the page of fields shows that they act.
	asAnyway := []string{
		".enableCrushUpdates", "cephBlockPools.poolSpec.enableRBDStats", ".disableRoute", ".requireMsgr2",
		".readAffinity.enabled", ".allowInsecureRoute",
	}

	visited := 0
	leaves(reflect.TypeFor[ocsv1.StorageClusterSpec](), []string{"spec"}, func(path []string, value any) {
		name := strings.Replace(strings.Join(path, "."), "storageDeviceSets", "storageDeviceSets[0]", 1)
		visited++
		cluster := fixture.Cluster(base)
		object := cluster.Object
		if path[1] == "storageDeviceSets" {
			object = object["spec"].(map[string]any)["storageDeviceSets"].([]any)[0].(map[string]any)
			path = path[2:]
		}
		require.NoError(t, unstructured.SetNestedField(object, value, path...))
		state := Compute(snapshot.Snapshot{Nodes: nodeindex.List{Items: nodes}, Offline: true}, cluster, Options{})
		reported := slices.ContainsFunc(state.Findings, func(f finding.Finding) bool {
			return f.Severity != finding.Info && (within(name, f.Field) || within(f.Field, name))
		})
		if !reported && reflect.DeepEqual(untouched.Resources, state.Resources) &&
			!slices.ContainsFunc(asAnyway, func(end string) bool { return strings.HasSuffix(name, end) }) {
			t.Errorf("%s: %v is ignored silently", name, value)
		}
	})
	require.Greater(t, visited, 400)
}

func TestRetiredAndUnhandledFieldsAreWarningsThatNameThem(t *testing.T) {
	state := rendered(t,
		`{manageNodes: false, version: 4.8.0, multiCloudGateway: {reconcileStrategy: ignore},
		  encryption: {storageClass: true},
	  managedResources: {cephConfig: {reconcileStrategy: ignore}, cephObjectStores: {enableSTS: true}},
	  nfs: {logLevel: NIV_DEBUG}}`)
	var got []string
	for _, f := range state.Findings {
		require.Contains(t, f.Message, f.Field)
		got = append(got, fmt.Sprint(f.Severity, " ", f.Reason, " ", f.Field))
	}
	require.ElementsMatch(t, []string{
		"warning FieldNotHandled spec.multiCloudGateway",
		"warning FieldNotHandled spec.encryption.storageClass",
		"warning FieldNotHandled spec.managedResources.cephObjectStores.enableSTS",
		"warning NoEffect spec.nfs.logLevel",
		"warning FieldRetired spec.managedResources.cephConfig",
		"warning FieldRetired spec.manageNodes",
		"warning FieldRetired spec.version",
	}, got)
}

func TestTheEmptyMapsOfAnExportedManifestAreNotSettings(t *testing.T) {
	require.Empty(t, rendered(t,
		`{arbiter: {}, encryption: {kms: {}}, mirroring: {}, multiCloudGateway: {}, nodeTopologies: {},
	  network: {connections: {encryption: {}}}, managedResources: {cephConfig: {},
	  cephFilesystems: {reconcileStrategy: manage}},
	  storageDeviceSets: [{config: {}, resources: {}, dataPVCTemplate: {apiVersion: v1, kind: PersistentVolumeClaim,
	  metadata: {}, status: {}}}]}`).
		Findings)
}

func TestTyposGetASuggestion(t *testing.T) {
	for spec, want := range map[string]struct{ field, says string }{
		`{FlexibleScaling: true}`: {
			"spec.FlexibleScaling", `"flexibleScaling"? Keys are case-sensitive`,
		},
		`{nfs: {enabled: true}}`: {"spec.nfs.enabled", `"enable"`},
		`{labelSelector: {role: storage}}`: {
			"spec.labelSelector.role", "spec.labelSelector.matchLabels",
		},
		`{placement: {mon: null}}`: {"spec.placement.mon", "indentation"},
		`{resourceProfil: lean}`:   {"spec.resourceProfil", `"resourceProfile"`},
		`{monCount: 5}`: {
			"spec.monCount", "spec.managedResources.cephCluster.monCount",
		},
		`{tolerations: []}`: {
			"spec.tolerations", "spec.placement.all.tolerations",
		},
		`{placement: {mon: {toleration: []}}}`: {
			"spec.placement.mon.toleration", `"tolerations"`,
		},
		`{placement: {mon: {affinity: {}}}}`: {"spec.placement.mon.affinity", "nodeAffinity"},
		`{storageDeviceSets: [{}, {name: b, tolerations: []}]}`: {
			"spec.storageDeviceSets[1].tolerations", "spec.storageDeviceSets[1].placement.tolerations",
		},
		`{storageDeviceSets: [{flexibleScaling: true}]}`: {
			"spec.storageDeviceSets[0].flexibleScaling", "spec.flexibleScaling",
		},
		`{storageDeviceSets: [{replicas: 3}]}`: {
			"spec.storageDeviceSets[0].replicas", `"replica"`,
		},
		`{storageDeviceSets: [{count: "1"}]}`: {
			"spec.storageDeviceSets[0].count", "whole number",
		},
		`{placement: {mon: {tolerations: {key: a}}}}`: {
			"spec.placement.mon.tolerations", `Start each entry with "- "`,
		},
		`{placement: {mon: {tolerations: [{key: a, value: true}]}}}`: {
			"spec.placement.mon.tolerations[0].value", "Put it in quotes",
		},
		`{resources: {mon: {requests: {memory: 2 GB}}}}`: {
			"spec.resources.mon.requests.memory", "a quantity",
		},
		`{resources: {mons: {}}}`: {"spec.resources.mons", `"mon"`},
		`{placement: {mds: {nodeAffinity: {nodeSelectorTerms: []}}}}`: {
			"spec.placement.mds.nodeAffinity.nodeSelectorTerms",
			"spec.placement.mds.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms",
		},
	} {
		found := run(spec, fixture.ThreeZones()).Findings
		require.Len(t, found, 1, spec)
		require.Equal(t, want.field, found[0].Field)
		require.Contains(t, found[0].Message, want.says)
	}
}
