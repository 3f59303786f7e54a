// Package config holds the manifests that install Roost.
package config

import _ "embed"

// CRD is the CustomResourceDefinition of StorageCluster, as YAML.
//
//go:embed crd/ocs.openshift.io_storageclusters.yaml
var CRD string
