package cephconfig

import (
	"maps"
	"slices"

	"github.com/roost-operator/roost/pkg/finding"
)

// The pool parameters that the checks of a pool's replicas evaluate.
const (
	MinSize   = "min_size"
	CRUSHRule = "crush_rule"
)

// parameters has every parameter that "ceph osd pool set" takes in Ceph 20.
var parameters = byName(map[string]Option{
	"compression_mode": anyOf("unset", "none", "passive", "aggressive",
		"force"),
	"compression_algorithm": anyOf("unset", "none", "snappy", "zlib", "zstd",
		"lz4"),
	"compression_required_ratio":                                number(0, 1),
	"compression_min_blob_size compression_max_blob_size":       size(0, 4*mebibyte),
	"scrub_min_interval scrub_max_interval deep_scrub_interval": number(0, 90*day),
	"recovery_op_priority scrub_priority":                       integer(0, 63),
	"recovery_priority":                                         integer(-10, 10),
	"pg_autoscale_mode":                                         autoscaleMode,
	"nodelete":                                                  eitherWay,

	"pg_num pgp_num pgp_num_actual pg_num_min pg_num_max": Option{Type: Integer}.harming(finding.DataWillMove, resplit),
	"pg_autoscale_bias target_size_ratio":                 Option{Type: Number}.harming(finding.DataWillMove, resplit),
	"target_size_bytes":                                   Option{Type: Size}.harming(finding.DataWillMove, resplit),
	"bulk hashpspool":                                     Option{Type: Boolean}.harming(finding.DataWillMove, resplit),
	"noscrub nodeep-scrub":                                only(false).harming(finding.SafetyCheckOff, unprotected),
	"csum_type": Option{Type: Name}.harming(finding.SafetyCheckOff,
		unprotected),
	"eio": only(false).harming(finding.WritesWouldStop,
		"every read and write of the pool fails"),

	MinSize + " size": {Type: Integer},
	CRUSHRule:         {Type: Name},
	"nopgchange nosizechange write_fadvise_dontneed use_gmt_hitset":                           {Type: Boolean},
	"fast_read allow_ec_overwrites allow_ec_optimizations":                                    {Type: Boolean},
	"hit_set_type fingerprint_algorithm dedup_tier dedup_chunk_algorithm":                     {Type: Name},
	"hit_set_period hit_set_count hit_set_fpp hit_set_grade_decay_rate hit_set_search_last_n": {Type: Number},
	"target_max_objects cache_min_flush_age cache_min_evict_age":                              {Type: Integer},
	"cache_target_dirty_ratio cache_target_dirty_high_ratio cache_target_full_ratio":          {Type: Number},
	"min_read_recency_for_promote min_write_recency_for_promote read_ratio":                   {Type: Number},
	"target_max_bytes csum_min_block csum_max_block dedup_cdc_chunk_size":                     {Type: Size},
	"pct_update_delay": {Type: Number},
})

const resplit = "Ceph may split or merge the pool's placement groups, which moves its data"

// Parameter returns what Roost knows of a pool parameter. Unlike an option, a parameter has only one spelling.
func Parameter(name string) Option { return parameters[name] }

// ParameterNames returns the names of the pool parameters, sorted.
func ParameterNames() []string { return slices.Sorted(maps.Keys(parameters)) }
