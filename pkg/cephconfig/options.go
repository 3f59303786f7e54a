package cephconfig

import (
	"maps"
	"regexp"
	"slices"

	"github.com/roost-operator/roost/pkg/finding"
)

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
	gibibyte = 1 << 30
	tebibyte = 1 << 40
	hour     = 60 * 60
	day      = 24 * hour
)

// The options that other checks compare with the pods' limits and with the nodes.
const (
	OSDMemoryTarget = "osd_memory_target"
	MDSCacheLimit   = "mds_cache_memory_limit"
	PublicNetwork   = "public_network"
	ClusterNetwork  = "cluster_network"
)

// MinOSDMemoryTarget is the lowest osd_memory_target that Ceph accepts.
const MinOSDMemoryTarget = 896 * mebibyte

var (
	compressionMode = anyOf("none", "passive", "aggressive", "force")
	autoscaleMode   = anyOf("on", "warn", "off")
)

const (
	unreachable = "the daemons may bind to addresses at which clients and other daemons cannot reach them"
	refusing    = "the daemons may refuse their clients and each other"
	unprotected = "Ceph no longer makes a check that protects the data"
)

// options has the options of Ceph 19 and 20 that Roost knows.
var options = byName(map[string]Option{
	// Scrubbing.
	"osd_max_scrubs": integer(1, 16),
	"osd_scrub_begin_hour osd_scrub_end_hour":                               upTo(23),
	"osd_scrub_begin_week_day osd_scrub_end_week_day":                       upTo(6),
	"osd_scrub_min_interval osd_scrub_max_interval osd_deep_scrub_interval": number(hour, 90*day),
	"osd_scrub_interval_randomize_ratio osd_deep_scrub_randomize_ratio":     number(0, 2),
	"osd_scrub_sleep osd_scrub_extended_sleep":                              number(0, 10),
	"osd_scrub_backoff_ratio":                                               number(0, 0.9),
	"osd_scrub_load_threshold":                                              number(0.1, 1000),
	"osd_scrub_chunk_min osd_scrub_chunk_max":                               integer(1, 100),
	"osd_shallow_scrub_chunk_min osd_shallow_scrub_chunk_max":               integer(1, 400),
	"osd_scrub_priority osd_requested_scrub_priority":                       integer(1, 63),
	"osd_scrub_during_recovery osd_scrub_auto_repair":                       eitherWay,
	"osd_scrub_auto_repair_num_errors":                                      integer(1, 100),
	"osd_deep_scrub_stride":                                                 size(64*kibibyte, 16*mebibyte),

	// Recovery and backfill.
	"osd_max_backfills": integer(1, 32),
	"osd_recovery_max_active osd_recovery_max_active_hdd osd_recovery_max_active_ssd": integer(0, 64),
	"osd_recovery_max_single_start":                                       integer(1, 32),
	"osd_recovery_op_priority osd_recovery_priority":                      integer(1, 63),
	"osd_recovery_sleep osd_recovery_sleep_hybrid":                        number(0, 2),
	"osd_recovery_sleep_hdd osd_recovery_sleep_ssd":                       number(0, 2),
	"osd_recovery_max_chunk":                                              size(mebibyte, 64*mebibyte),
	"osd_backfill_scan_min osd_backfill_scan_max":                         integer(4, 4096),
	"osd_snap_trim_sleep osd_snap_trim_sleep_hdd osd_snap_trim_sleep_ssd": number(0, 10),
	"osd_delete_sleep osd_delete_sleep_hdd osd_delete_sleep_ssd":          number(0, 10),
	"osd_snap_trim_sleep_hybrid osd_delete_sleep_hybrid":                  number(0, 10),
	"osd_mclock_override_recovery_settings":                               eitherWay,
	"target_max_misplaced_ratio":                                          number(0.01, 0.3),
	"osd_mclock_profile": {
		Type: Choice, Choices: []string{"balanced", "high_client_ops", "high_recovery_ops", "custom"},
		Safe: []string{"balanced", "high_client_ops", "high_recovery_ops"},
	},
	"mon_osd_down_out_interval": integer(300, day).harming(finding.DataWillMove,
		"Ceph moves an OSD's data during a mere restart, or leaves lost replicas unreplaced"),

	// Compression.
	"bluestore_compression_mode": compressionMode,
	"bluestore_compression_algorithm": anyOf("", "snappy", "zlib",
		"zstd", "lz4"),
	"bluestore_compression_required_ratio":                                            number(0.1, 1),
	"bluestore_compression_min_blob_size bluestore_compression_max_blob_size":         size(0, 4*mebibyte),
	"bluestore_compression_min_blob_size_hdd bluestore_compression_max_blob_size_hdd": size(0, 4*mebibyte),
	"bluestore_compression_min_blob_size_ssd bluestore_compression_max_blob_size_ssd": size(0, 4*mebibyte),

	// Memory. Other checks compare the first two with the pods' limits.
	OSDMemoryTarget: size(2*gibibyte, 64*gibibyte),
	MDSCacheLimit:   size(512*mebibyte, 128*gibibyte),
	"osd_memory_target_cgroup_limit_ratio": number(0.3, 0.9).harming(finding.LimitTooLow,
		"the OSDs may starve their caches, or be killed for exceeding their memory limit"),

	// Placement groups.
	"mon_target_pg_per_osd": integer(100, 400).harming(finding.DataWillMove,
		"the autoscaler splits or merges most placement groups"),
	"mon_max_pg_per_osd": integer(250, 2000).harming(finding.WritesWouldStop,
		"OSDs may refuse placement groups, which then serve no I/O"),
	"osd_pool_default_pg_autoscale_mode": autoscaleMode,

	// Warnings and logs.
	"mon_data_avail_warn":         integer(1, 90),
	"mon_data_size_warn":          size(gibibyte, tebibyte),
	"mon_clock_drift_allowed":     number(0.01, 2),
	"osd_op_complaint_time":       number(1, 600),
	"mon_pg_warn_max_object_skew": number(0, 1000),
	"mon_pg_warn_min_per_osd":     integer(0, 1000),
	"mon_warn_pg_not_scrubbed_ratio mon_warn_pg_not_deep_scrubbed_ratio": number(0, 10),
	"bluestore_slow_ops_warn_threshold bluestore_slow_ops_warn_lifetime": integer(0, 1e9),
	"bdev_stalled_read_warn_threshold bdev_stalled_read_warn_lifetime":   integer(0, 1e9),
	"mon_warn_on_pool_no_redundancy mon_warn_on_pool_no_app":             eitherWay,
	"mon_warn_on_pool_pg_num_not_power_of_two mon_warn_on_too_few_osds":  eitherWay,
	"rgw_enable_usage_log mon_cluster_log_to_stderr":                     eitherWay,

	// Clients.
	"rbd_default_pool":            {Type: Name, AlwaysSafe: true},
	"rgw_thread_pool_size":        integer(64, 2048),
	"rgw_max_concurrent_requests": integer(256, 16384),

	// Options that are known to do harm.
	PublicNetwork + " " + ClusterNetwork: Option{Type: Networks}.harming(finding.ClientsCutOff, unreachable),
	"ms_bind_ipv4 ms_bind_ipv6 ms_bind_msgr1 ms_bind_msgr2": Option{Type: Boolean}.harming(
		finding.ClientsCutOff, unreachable),
	"ms_bind_port_min ms_bind_port_max":              Option{Type: Integer}.harming(finding.ClientsCutOff, unreachable),
	"ms_cluster_mode ms_service_mode ms_client_mode": Option{Type: Name}.harming(finding.ClientsCutOff, refusing),
	"auth_cluster_required auth_service_required auth_client_required": Option{Type: Name}.harming(
		finding.ClientsCutOff, refusing),
	"mon_osd_full_ratio osd_failsafe_full_ratio mon_data_avail_crit": Option{Type: Number}.harming(
		finding.WritesWouldStop, "Ceph may stop while its disks have room, or fill them completely"),
	"osd_max_object_size osd_max_write_size": Option{Type: Size}.harming(finding.WritesWouldStop,
		"the OSDs may refuse writes of the usual size"),
	"osd_pool_default_size osd_pool_default_min_size": Option{Type: Integer}.harming(finding.SingleCopy,
		"Ceph may take writes with too few replicas, or stop when one OSD restarts"),
	"mon_allow_pool_delete mon_allow_pool_size_one": only(false).harming(finding.SafetyCheckOff, unprotected),
	"bluestore_csum_type":                           Option{Type: Name}.harming(finding.SafetyCheckOff, unprotected),
})

// Ordered has the pairs of options of which the first must not be above the second.
var Ordered = [][2]string{
	{"osd_scrub_chunk_min", "osd_scrub_chunk_max"}, {"osd_shallow_scrub_chunk_min", "osd_shallow_scrub_chunk_max"},
	{"osd_scrub_min_interval", "osd_scrub_max_interval"}, {"osd_backfill_scan_min", "osd_backfill_scan_max"},
	{"mon_target_pg_per_osd", "mon_max_pg_per_osd"}, {"ms_bind_port_min", "ms_bind_port_max"},
	{"osd_pool_default_min_size", "osd_pool_default_size"},
}

// Lookup returns what Roost knows of an option, however its name is spelt.
func Lookup(name string) Option { return options[Normalize(name)] }

// OptionNames returns the names of the options that Roost knows, sorted.
func OptionNames() []string { return slices.Sorted(maps.Keys(options)) }

var (
	// These families tune the daemons. Ceph's credentials are among the options of rgw and of the mgr's modules.
	tuningFamily = regexp.MustCompile(`^(osd|mon|mds|mgr|ms|rbd|bluestore|bluefs|bdev|debug|paxos|client|objecter)_`)
	tuningValue  = regexp.MustCompile(`^\d[\d./]{0,15}([KMGT]i?B?)?$`)
	secretWord   = regexp.MustCompile(`(?i)pass|pwd|pin|secret|key|token|cred`)
)

// IsPublic reports whether an option's value is known not to be a secret.
func IsPublic(name, value string) bool {
	name = Normalize(name)
	return Lookup(name).Readable(value) || value == "true" || value == "false" ||
		tuningFamily.MatchString(name) && tuningValue.MatchString(value) && !secretWord.MatchString(name)
}
