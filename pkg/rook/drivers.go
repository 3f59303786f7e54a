package rook

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"
)

// DriverType is one of ceph-csi's drivers.
type DriverType string

// The types that Roost uses.
const (
	RBD    DriverType = "rbd"
	CephFS DriverType = "cephfs"
	NFS    DriverType = "nfs"
)

// DriverTypes lists them.
var DriverTypes = []DriverType{RBD, CephFS, NFS}

// Name is the one that Rook assumes for a driver that runs in a namespace. It is cut short where the labels of the
// driver's pods could not hold it.
func (t DriverType) Name(namespace string) string {
	const longest = 32
	if len(namespace) > longest {
		namespace = fmt.Sprintf("%s-%08x", namespace[:longest-9], crc32.ChecksumIEEE([]byte(namespace)))
	}
	return namespace + "." + string(t) + ".csi.ceph.com"
}

// TypeOfDriver is empty for a name that is none of theirs.
func TypeOfDriver(name string) DriverType {
	for _, t := range DriverTypes {
		if strings.HasSuffix("."+name, t.Name("")) {
			return t
		}
	}
	return ""
}

// CSIParameterPrefix starts the StorageClass parameters that the CSI sidecars read.
const CSIParameterPrefix = "csi.storage.k8s.io/"

// SecretParameters returns the parameters that name the Secret for each of a driver's calls, given those that are
// known. An external Ceph names only some, and with restricted users its Secrets do not have Rook's usual names.
func SecretParameters(t DriverType, known map[string]string) map[string]string {
	nodeUses := []string{"node-stage"}
	switch t {
	case RBD:
		nodeUses = append(nodeUses, "node-publish")
	case NFS:
		t = CephFS // NFS is served from CephFS, and Rook makes no Secrets for it
	default:
	}
	key := func(use string) string { return CSIParameterPrefix + use + "-secret-name" }
	parameters := map[string]string{}
	for role, uses := range map[string][]string{
		"provisioner": {"provisioner", "controller-expand", "controller-publish"}, "node": nodeUses,
	} {
		for _, use := range uses {
			parameters[key(use)] = cmp.Or(known[key(use)], known[key(uses[0])], fmt.Sprintf("rook-csi-%s-%s", t, role))
		}
	}
	return parameters
}
