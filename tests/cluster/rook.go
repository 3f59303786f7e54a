package cluster

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/roost-operator/roost/pkg/catalog"
)

// InstallRookCRDs installs stand-ins for the CRDs of Roost's resources, and for any others that are named.
// They are generated from Rook's Go module, and get the cephx fields that Rook's releases have beyond it.
func (c *Cluster) InstallRookCRDs(others ...string) error { return c.installRookCRDs(true, others) }

// InstallOutdatedRookCRDs is InstallRookCRDs without those fields, as in Rook v1.20.4.
func (c *Cluster) InstallOutdatedRookCRDs() error { return c.installRookCRDs(false, nil) }

func (c *Cluster) installRookCRDs(keyTypes bool, others []string) error {
	options := envtest.CRDInstallOptions{ErrorIfPathMissing: true, MaxTime: Patience}
	plurals := []string{
		"cephclusters", "cephblockpools", "cephblockpoolradosnamespaces", "cephfilesystemsubvolumegroups",
		"cephobjectstoreusers",
	}
	for _, e := range catalog.Daemons {
		if e.Service != nil {
			plurals = append(plurals, e.Service.Plural)
		}
	}
	for _, plural := range append(plurals, others...) {
		options.Paths = append(options.Paths, Path(".cache", "rook-crds", "ceph.rook.io_"+plural+".yaml"))
	}
	if err := envtest.ReadCRDFiles(&options); err != nil {
		return err
	}
	for _, crd := range options.CRDs {
		if keyTypes && crd.Spec.Names.Kind == "CephCluster" {
			addKeyTypes(crd.Spec.Versions[0].Schema.OpenAPIV3Schema)
		}
	}
	options.Paths = nil
	_, err := envtest.InstallCRDs(c.config, options)
	return err
}

func addKeyTypes(cluster *apiextensionsv1.JSONSchemaProps) {
	keyType := apiextensionsv1.JSONSchemaProps{
		Type: "string", Enum: []apiextensionsv1.JSON{{Raw: []byte(`"aes"`)}, {Raw: []byte(`"aes256k"`)}},
	}
	settings := cluster.Properties["spec"].Properties["security"].Properties["cephx"].Properties
	for name, keys := range settings {
		keys.Properties["keyType"] = keyType
		keys.XValidations = apiextensionsv1.ValidationRules{{
			Rule: "!has(oldSelf.keyGeneration) || has(self.keyGeneration)",
		}}
		settings[name] = keys
	}
	settings["allowedCiphers"] = apiextensionsv1.JSONSchemaProps{
		Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &keyType},
	}
	for _, keys := range cluster.Properties["status"].Properties["cephx"].Properties {
		keys.Properties["keyType"] = keyType
	}
}

// InstallCRDs installs those in a file or a directory.
func (c *Cluster) InstallCRDs(path string) error {
	_, err := envtest.InstallCRDs(c.config, envtest.CRDInstallOptions{
		Paths: []string{path}, ErrorIfPathMissing: true, MaxTime: Patience,
	})
	return err
}
