// Package compat knows which releases of Rook, Ceph and Linux work with Roost and with each other.
package compat

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
)

// SupportedCeph names the releases of Ceph that Roost supports. They are those that Rook v1.20 runs without
// allowUnsupported.
const SupportedCeph = "19.2 (Squid) and 20 (Tentacle)"

// maxUpgrade is how many major releases Ceph can move forward in one upgrade.
const maxUpgrade = 2

// Ceph is a version of Ceph. A tag such as v20 leaves the later parts open, and the zero value is unknown.
type Ceph struct {
	parts []int
	// build is a vendor's build number. It is 0 upstream.
	build int
}

// vendorBuild does not match the dates in upstream's tags.
var vendorBuild = regexp.MustCompile(`^v?[\d.]+-(\d{1,4})\b`)

var cephVersion = regexp.MustCompile(`^v?(\d\d)(?:\.(\d{1,3})(?:\.(\d{1,3}))?)?(?:[.\-_].*)?$`)

// ParseCeph reads a version as a tag or as Rook's status has it: v20.2.4, v20.2.4-20260818 or 20.2.4-0.
func ParseCeph(version string) Ceph {
	var v Ceph
	for i, part := range cephVersion.FindStringSubmatch(version) {
		if number, err := strconv.Atoi(part); i > 0 && err == nil {
			v.parts = append(v.parts, number)
		}
	}
	if match := vendorBuild.FindStringSubmatch(version); match != nil {
		v.build, _ = strconv.Atoi(match[1])
	}
	return v
}

// CephOfImage returns the version that an image's tag names.
func CephOfImage(image string) Ceph { return ParseCeph(Tag(image)) }

// Tag returns an image's tag, or "" if it has none.
func Tag(image string) string {
	name, _, _ := strings.Cut(image, "@")
	_, tag, _ := strings.Cut(path.Base(name), ":")
	return tag
}

// RunningCeph returns the version that Rook has found in a CephCluster's image. Until Rook has reported it, the tag has
// to do.
func RunningCeph(cluster *cephv1.CephCluster) Ceph {
	if reported := cluster.Status.CephVersion; reported != nil && ParseCeph(reported.Version).Known() {
		return ParseCeph(reported.Version)
	}
	return CephOfImage(cluster.Spec.CephVersion.Image)
}

// Known reports whether at least the major release is.
func (c Ceph) Known() bool { return len(c.parts) > 0 }

func (c Ceph) String() string {
	words := make([]string, len(c.parts))
	for i, part := range c.parts {
		words[i] = strconv.Itoa(part)
	}
	return strings.Join(words, ".")
}

// Before reports whether v is known to be older than another version. It compares the parts that both have.
func (c Ceph) Before(other Ceph) bool {
	n := min(len(c.parts), len(other.parts))
	return slices.Compare(c.parts[:n], other.parts[:n]) < 0
}

// Unsupported reports whether Rook is known to refuse this version.
func (c Ceph) Unsupported() bool { return c.Before(ParseCeph("19.2")) || ParseCeph("20").Before(c) }

// SkipsReleases reports whether an upgrade to another version goes further than Ceph supports.
func (c Ceph) SkipsReleases(to Ceph) bool {
	return c.Known() && to.Known() && to.parts[0]-c.parts[0] > maxUpgrade
}

// LacksAES256K reports whether this version is known to have only keys of the type aes.
func (c Ceph) LacksAES256K() bool {
	// Red Hat has backported aes256k.
	if c.String() == "20.2.1" && c.build >= 297 {
		return false
	}
	return c.Before(ParseCeph("19.2.6")) || !c.Before(ParseCeph("20")) && c.Before(ParseCeph("20.2.4"))
}

// HasAES256K reports whether this version is known to have keys of the type aes256k. A tag such as v20.2 may be any of
// its releases.
func (c Ceph) HasAES256K() bool {
	return !c.LacksAES256K() && (len(c.parts) == 3 || ParseCeph("20").Before(c))
}
