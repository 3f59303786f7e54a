package cephconfig

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAnOptionIsFoundHoweverItIsSpelt(t *testing.T) {
	for _, name := range []string{"public network", "public-network", " public__network "} {
		require.Equal(t, Networks, Lookup(name).Type, name)
	}
	require.Zero(t, Lookup("Public_Network"), "Ceph minds the case")
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		name, value   string
		safe, refused bool
	}{
		{OSDMemoryTarget, "4G", true, false}, {OSDMemoryTarget, "4Gi", true, false},
		{OSDMemoryTarget, "4294967296", true, false}, {OSDMemoryTarget, "4", false, false},
		{OSDMemoryTarget, "4.5G", false, true}, {OSDMemoryTarget, "4g", false, true},
		{"osd_max_backfills", "4", true, false}, {"osd_max_backfills", "0", false, false},
		{"osd_max_backfills", "1K", false, false}, {"osd_max_backfills", "many", false, true},
		{"osd_max_backfills", "NaN", false, true},
		{"mon_allow_pool_delete", "False", true, false}, {"mon_allow_pool_delete", "0", true, false},
		{"mon_allow_pool_delete", "2", false, false}, {"mon_allow_pool_delete", "no", false, true},
		{"osd_mclock_profile", "custom", false, false}, {"osd_mclock_profile", "fast", false, true},
		{PublicNetwork, "192.0.2.0/24, 2001:db8::/64", false, false}, {PublicNetwork, "192.0.2.1", false, true},
		{"osd_max_backfills", "2.0", false, true}, {"osd_scrub_sleep", "0.1", true, false},
		{"osd_scrub_sleep", "100ms", false, true}, {"mon_osd_down_out_interval", "10m", false, true},
		{"osd_scrub_end_hour", "24", false, true}, {"bluestore_compression_algorithm", "none", false, true},
		{"not_an_option", "1", false, false},
	} {
		option := Lookup(c.name)
		require.Equal(t, []bool{c.safe, c.refused}, []bool{option.IsSafe(c.value), option.Refusal(c.value) != ""}, c)
	}
}

func TestOnlyValuesThatCannotBeSecretsArePublic(t *testing.T) {
	require.True(t, IsPublic("osd_heartbeat_grace", "20"))
	require.True(t, IsPublic("bluestore_compression_mode", "force"))
	require.False(t, IsPublic("bluestore_compression_mode", "hunter2"))
	require.False(t, IsPublic("rgw_ldap_secret", "90210"))
	require.False(t, IsPublic("mgr_smtp_pwd", "90210"))
}
