package config

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

func TestTheCRDFitsPlainKubectlApplyAndExplainsItsFields(t *testing.T) {
	var crd apiextensionsv1.CustomResourceDefinition
	require.NoError(t, yaml.UnmarshalStrict([]byte(CRD), &crd))
	data, err := json.Marshal(crd)
	require.NoError(t, err)
	require.Less(t, len(data), 256<<10)

	spec := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]
	for _, object := range []apiextensionsv1.JSONSchemaProps{
		spec, *spec.Properties["storageDeviceSets"].Items.Schema,
		*spec.Properties["placement"].AdditionalProperties.Schema,
	} {
		for name, field := range object.Properties {
			require.Regexp(t, `\.$`, field.Description, "the description of %s is missing or cut short", name)
		}
	}
}
