package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/cli/overview"
	"github.com/roost-operator/roost/internal/report/health"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

func TestStatusSaysThatOSDPodsAreReadyOnlyIfTheyAre(t *testing.T) {
	osdDown := overview.Health{
		Status: health.Warn,
		Checks: finding.List{{Severity: finding.Warning, Code: "OSD_DOWN", Message: "1 osds down"}},
	}
	osd := overview.DownDaemon{Name: "osd.1", Daemon: daemon.OSD, ID: ptr.To(1), Cause: overview.NotReady}
	mon := overview.DownDaemon{Name: "mon.a", Daemon: daemon.Mon, Cause: overview.NotReady}
	for name, c := range map[string]struct {
		overview overview.Overview
		saysSo   bool
	}{
		"every pod is ready":       {overview.Overview{Health: osdDown}, true},
		"a mon's pod is not ready": {overview.Overview{Health: osdDown, Down: []overview.DownDaemon{mon}}, true},
		"an OSD's pod is not":      {overview.Overview{Health: osdDown, Down: []overview.DownDaemon{osd}}, false},
		"the OSDs are external":    {overview.Overview{Health: osdDown, External: true}, false},
	} {
		t.Run(name, func(t *testing.T) {
			var s screen
			s.overview(subject{Namespace: "ceph", StorageCluster: "storage"}, c.overview, false)
			shown := strings.Join(strings.Fields(s.String()), " ")
			require.Contains(t, shown, "1 osds down")
			require.Equal(t, c.saysSo, strings.Contains(shown, "although every OSD's pod is ready"), shown)
		})
	}
}
