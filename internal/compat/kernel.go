package compat

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/roost-operator/roost/internal/text"
)

// KernelFeature is something that a node's kernel needs to mount Ceph's volumes.
type KernelFeature struct {
	// Needs names the kernels that have it.
	Needs string
	// upstream is the first release of Linux that has it.
	upstream string
	// rhel8 is the first build of RHEL 8's kernel 4.18.0 that has it, or 0 if none does.
	rhel8 int
}

// The features that Roost's settings depend on.
var (
	ImageFeatures = KernelFeature{"Linux 5.4 or RHEL 8.2", "5.4", 193}
	Msgr2         = KernelFeature{"Linux 5.11 or RHEL 8.4", "5.11", 305}
	AES256K       = KernelFeature{"Linux 7.0", "7.0", 0}
)

// rhel8Kernel also matches the kernels of CentOS Stream, AlmaLinux and Rocky Linux, and not Oracle's own.
var rhel8Kernel = regexp.MustCompile(`^4\.18\.0-(\d+)\..*el8`)

// in reports whether a kernel has the feature, and whether its version can be read at all.
func (f KernelFeature) in(kernel string) (has, known bool) {
	v, err := version.ParseGeneric(kernel)
	if err != nil {
		return false, false
	}
	if match := rhel8Kernel.FindStringSubmatch(kernel); match != nil && f.rhel8 > 0 {
		build, _ := strconv.Atoi(match[1])
		return build >= f.rhel8, true
	}
	return v.AtLeast(version.MustParseGeneric(f.upstream)), true
}

// Kernels has the names of some nodes, by the version of their kernel. An unknown version is "".
type Kernels map[string][]string

// Lacking returns the nodes that are known to lack a feature.
func (k Kernels) Lacking(feature KernelFeature) Kernels {
	lacking := Kernels{}
	for kernel, nodes := range k {
		if has, known := feature.in(kernel); known && !has {
			lacking[kernel] = nodes
		}
	}
	return lacking
}

// AllHave reports whether there are nodes, and each is known to have a feature.
func (k Kernels) AllHave(feature KernelFeature) bool {
	for kernel := range k {
		if has, _ := feature.in(kernel); !has {
			return false
		}
	}
	return len(k) > 0
}

// String names the nodes and their kernels, as in "a and b (kernel 5.4.0)".
func (k Kernels) String() string {
	var groups []string
	for _, kernel := range slices.Sorted(maps.Keys(k)) {
		groups = append(groups, fmt.Sprintf("%s (kernel %s)", text.List(k[kernel]), kernel))
	}
	return text.List(groups)
}
