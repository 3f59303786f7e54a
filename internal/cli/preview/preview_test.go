package preview

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

func edit(t *testing.T, before, after string) Preview {
	t.Helper()
	s := scene.New(before, "a zone=z1", "b zone=z2", "c zone=z3").Running("a", "b", "c")
	stored := s.Clusters[0]
	s.Edit(after)
	p, err := Of(Edit{Snapshot: s.Snapshot, Desired: s.Desired(), Stored: stored, Edited: s.Clusters[0]})
	require.NoError(t, err)
	return p
}

func TestEachRestartNamesItsField(t *testing.T) {
	const x, y = `{key: x, operator: Exists}`, `{key: "y", operator: Exists}`
	for name, c := range map[string]struct {
		before, after string
		restarts      []string
	}{
		"nothing":          {`{}`, `{}`, nil},
		"more OSDs":        {`{}`, `{storageDeviceSets: [{count: 2}]}`, nil},
		"only future jobs": {`{}`, `{placement: {prepareosd: {tolerations: [` + x + `]}}}`, nil},
		"a repeat": {
			`{placement: {all: {tolerations: [` + x + `]}}}`,
			`{placement: {all: {tolerations: [` + x + `]}, mon: {tolerations: [` + x + `]}}}`, nil,
		},
		"a smaller disk": {
			`{}`, `{storageDeviceSets: [{dataPVCTemplate: {spec: {resources: {requests: {storage: 1Gi}}}}}]}`, nil,
		},
		"two fields, each with its own daemons": {
			`{}`, `{resources: {mds: {requests: {cpu: 1}}}, placement: {mgr: {tolerations: [` + x + `]}}}`, []string{
				"[mgr-a mgr-b] [placement] [spec.placement.mgr.tolerations]",
				"[mds-a mds-b] [resources] [spec.resources.mds]",
				"[exporter-a exporter-b] [placement] [spec.placement.mgr.tolerations]",
				"[crashcollector-a crashcollector-b] [placement] [spec.placement.mgr.tolerations]",
			},
		},
		"another order, which exporters sort away": {
			`{placement: {mds: {tolerations: [` + x + `, ` + y + `]}}}`,
			`{placement: {mds: {tolerations: [` + y + `, ` + x + `]}}}`, []string{
				"[mds-a mds-b] [placement] [spec.placement.mds.tolerations]",
			},
		},
		"one set of two": {
			`{storageDeviceSets: [{}, {name: more}]}`,
			`{storageDeviceSets: [{}, {name: more, dataPVCTemplate: {spec: {resources: {requests: {storage: ` +
				`1Ti}}}}}]}`, []string{
				"[osd-3 osd-4 osd-5] [volumeSize] [spec.storageDeviceSets[1].dataPVCTemplate.spec.resources]",
			},
		},
		"defaults turned off": {
			`{}`, `{placement: {mds: {}}}`, []string{"[mds-a mds-b] [placement] [spec.placement.mds]"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var restarts []string
			for _, r := range edit(t, c.before, c.after).Restarts {
				restarts = append(restarts, fmt.Sprint(r.Names, r.Aspects, r.Fields))
			}
			require.Equal(t, c.restarts, restarts)
		})
	}
}

func TestAGroupHasTheAspectsOfAllItsDaemons(t *testing.T) {
	s := scene.New(`{storageDeviceSets: [{encrypted: true}]}`, "a zone=z1", "b zone=z2", "c zone=z3").
		Running("a", "b", "c")
	s.Pod("osd-1").Labels[rook.LabelEncrypted] = "false"
	stored := s.Clusters[0]
	s.Edit(`{storageDeviceSets: [{encrypted: true, resources: {requests: {cpu: 3}}}],
	  encryption: {confirmMigration: yes-really-migrate-osds}}`)
	p, err := Of(Edit{Snapshot: s.Snapshot, Desired: s.Desired(), Stored: stored, Edited: s.Clusters[0]})
	require.NoError(t, err)
	require.Len(t, p.Restarts, 1)
	require.Equal(t, []rook.Aspect{rook.AspectResources, rook.AspectEncryption}, p.Restarts[0].Aspects)
}

func TestAnErrorChangesNothing(t *testing.T) {
	p := edit(t, `{}`, `{storageDeviceSets: [{portable: false}], placement: {all: {tolerations: [{operator: `+
		`Exists}]}}}`)
	require.Len(t, p.Fields, 2)
	require.Empty(t, p.Changes)
	require.Empty(t, p.Restarts)
}

func TestStrandedAreThoseThatRestartAndFindNoNode(t *testing.T) {
	p := edit(t, `{}`, `{placement: {mgr: {nodeSelector: {kubernetes.io/hostname: a}}}, storageDeviceSets: [{count: `+
		`2}]}`)
	require.Len(t, p.Stranded, 1)
	require.Equal(t, "mgr-b b", p.Stranded[0].Name+" "+p.Stranded[0].From)
	require.Len(t, p.New, 3)
}

func TestManyFieldsAreTriedTogether(t *testing.T) {
	const maxFields = 16
	sets := func(resources string) string {
		list := ""
		for i := range maxFields + 1 {
			list += fmt.Sprintf("{name: s%d, replica: 1, %s}, ", i, resources)
		}
		return "{storageDeviceSets: [" + list + "]}"
	}
	p := edit(t, sets(""), sets("resources: {requests: {cpu: 1}}"))
	require.Len(t, p.Restarts, maxFields+1)
	require.Equal(t, []string{"spec.storageDeviceSets"}, p.Restarts[maxFields].Fields)
}
