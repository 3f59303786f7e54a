package observe

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/snapshot/inventory"
)

func TestPoolUsageIsReadFromTheMgrsMetrics(t *testing.T) {
	const metadata = `# TYPE ceph_osd_up untyped
# TYPE ceph_osd_up untyped
ceph_pool_metadata{pool_id="2",name="block",type="replicated"} 1.0
`
	pages := map[string]string{
		"/active": metadata + `ceph_pool_stored{pool_id="2"} 4194304.0
ceph_pool_stored_raw{pool_id="2"} 12582912.0
ceph_pool_objects{pool_id="2"} 7.0
`,
		"/standby": "", "/starting": metadata,
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if page, has := pages[r.URL.Path]; has {
			fmt.Fprint(w, page)
		} else {
			http.Redirect(w, r, "/active", http.StatusSeeOther)
		}
	}))
	defer server.Close()

	pools, err := scrapePools(t.Context(), server.URL+"/active")
	require.NoError(t, err)
	require.Equal(t, map[string]inventory.PoolUsage{"block": {Bytes: 4 << 20, Objects: 7}}, pools)
	for _, path := range []string{"/standby", "/starting", "/redirected"} {
		_, err := scrapePools(t.Context(), server.URL+path)
		require.Error(t, err, "%s is not an empty Ceph", path)
	}
}
