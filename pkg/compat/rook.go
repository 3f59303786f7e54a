package compat

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/version"
)

// MinimumRook is the oldest release of Rook that Roost supports.
const MinimumRook = "v1.20.5"

// Rook is what is known of the installed Rook.
type Rook struct {
	// Version is nil if it is unknown.
	Version *version.Version
	// OutdatedCRD says that the CRD of CephCluster lacks security.cephx.csi.keyType.
	OutdatedCRD bool
}

// NewestRook returns the highest of these tags or labels that is a version, or nil. A build of master has the version
// v0.0.0, which says nothing.
func NewestRook(tags []string) (newest *version.Version) {
	for _, tag := range tags {
		v, err := version.ParseGeneric(tag)
		if err == nil && v.Major() > 0 && len(v.Components()) > 2 && (newest == nil || newest.LessThan(v)) {
			newest = v
		}
	}
	return newest
}

func (r Rook) before(release string) bool {
	return r.Version != nil && r.Version.LessThan(version.MustParseGeneric(release))
}

// Problem says why Roost does not support this Rook. It is empty if nothing is known against it.
func (r Rook) Problem() string {
	switch {
	case r.before("v1.20.0"):
		return fmt.Sprintf("Rook v%s overwrites the CSI Drivers with its own", r.Version)
	case r.before(MinimumRook):
		return fmt.Sprintf("Rook v%s cannot make CSI keys of a type that the nodes' kernels can use", r.Version)
	case r.OutdatedCRD:
		return "Rook's CRD for CephCluster lacks security.cephx.csi.keyType, so the CSI keys may get a type that the " +
			"nodes' kernels cannot use"
	default:
		return ""
	}
}

// LacksKeyTypes reports whether this Rook is known to ignore or refuse the type of a cephx key.
func (r Rook) LacksKeyTypes() bool {
	return r.OutdatedCRD || r.before("v1.19.9") || !r.before("v1.20.0") && r.before(MinimumRook)
}
