package spec

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/jsonfield"
	"github.com/roost-operator/roost/pkg/finding"
)

// handled lists the fields that Roost acts on, with all that lies below them. A field that is
// not listed is reported when set, so a new field of the API cannot be ignored silently.
var handled = map[reflect.Type][]string{
	reflect.TypeFor[ocsv1.StorageClusterSpec](): {
		"placement", "labelSelector", "failureDomain", "flexibleScaling", "resourceProfile", "resources",
		"monDataDirHostPath", "hostNetwork", "rollout",
	},
	reflect.TypeFor[ocsv1.StorageDeviceSet](): {
		"name", "count", "replica", "portable", "placement", "preparePlacement", "resources",
		"deviceClass", "deviceType", "initialWeight", "primaryAffinity", "encrypted",
	},
	reflect.TypeFor[ocsv1.VolumeClaimTemplate](): {"apiVersion", "kind", "spec"},
	reflect.TypeFor[ocsv1.ClaimMetadata]():       {"name", "labels", "annotations"},
	reflect.TypeFor[ocsv1.EncryptionSpec]():      {"enable", "clusterWide", "confirmMigration"},
	reflect.TypeFor[ocsv1.NFSSpec]():             {"enable", "logLevel"},
	reflect.TypeFor[ocsv1.ManagedCephCluster]():  {"monCount", "mgrCount"},
	reflect.TypeFor[ocsv1.ManagedFilesystems]():  {"activeMetadataServers"},
	// Check refuses this one outright.
	reflect.TypeFor[ocsv1.ExternalStorageSpec](): {"enable"},
	reflect.TypeFor[ocsv1.ArbiterSpec]():         {"enable", "disableMasterNodeToleration"},
	reflect.TypeFor[ocsv1.NodeTopologyMap]():     {"arbiterLocation"},
}

// partlyHandled lists the fields that lead to handled ones. The same types occur below other fields too.
var partlyHandled = []string{
	"storageDeviceSets", "dataPVCTemplate", "metadataPVCTemplate", "walPVCTemplate", "monPVCTemplate", "metadata",
	"encryption", "nfs", "externalStorage", "arbiter", "arbiterMonPVCTemplate", "nodeTopologies",
	"managedResources", "cephCluster", "cephFilesystems", "cephBlockPools", "reconcileStrategy",
}

// retired lists the fields, by name, that ocs-operator has dropped too. Each also covers what lies below it.
var retired = map[reflect.Type][]string{
	reflect.TypeFor[ocsv1.StorageClusterSpec]():   names[ocsv1.RetiredSpec](),
	reflect.TypeFor[ocsv1.ManagedResourcesSpec](): names[ocsv1.RetiredManagedResources](),
	reflect.TypeFor[ocsv1.ManagedBlockPools]():    names[ocsv1.RetiredClasses](),
	reflect.TypeFor[ocsv1.ManagedFilesystems]():   names[ocsv1.RetiredClasses](),
	reflect.TypeFor[ocsv1.ManagedObjectStores]():  append(names[ocsv1.RetiredClasses](), "virtualHostnames"),
	reflect.TypeFor[ocsv1.ManagedCephCluster]():   {"clearDefaultTargetSizeRatio"},
	reflect.TypeFor[ocsv1.ManagedToolbox]():       {"cephTolerations"},
	reflect.TypeFor[ocsv1.StorageDeviceSet]():     {"topologyKey"},
	reflect.TypeFor[ocsv1.ManagedNonResilientPools](): {
		"poolNamePrefix", "skipCreateStorageclass", "useExistingOsds",
	},
	reflect.TypeFor[ocsv1.ExternalStorageSpec](): {
		"connectionString", "onboardingTicket", "requestedCapacity", "storageProviderEndpoint", "storageProviderKind",
	},
}

// consequences says what happens instead, where a user could take the setting for granted.
var consequences = map[string]string{
	"spec.encryption.kms.enable":                                 " The keys of encrypted OSDs are kept in Secrets.",
	"spec.network.connections":                                   " Traffic is neither encrypted nor compressed.",
	"spec.network.provider":                                      " For host networking, set spec.hostNetwork.",
	"spec.managedResources.cephBlockPools.poolSpec.erasureCoded": " The pool is replicated.",
}

func consequence(path string) string {
	if slices.ContainsFunc([]string{"cephCluster", "cephBlockPools", "cephFilesystems", "nfs"}, func(child string) bool { return strings.HasSuffix(path, "."+child+".reconcileStrategy") }) {
		return " Roost writes that resource all the same."
	}
	for prefix, instead := range consequences {
		if strings.HasPrefix(path, prefix) {
			return instead
		}
	}
	return ""
}

func names[T any]() []string {
	var list []string
	for _, f := range jsonfield.Of(reflect.TypeFor[T]()) {
		list = append(list, f.Name)
	}
	return list
}

// unhandled names each field at or below value that is set and that Roost does not act on.
// acting says that the way here led only through partly handled fields.
func unhandled(value reflect.Value, path *field.Path, acting bool) finding.List {
	if !isSet(value) {
		return nil
	}
	value = reflect.Indirect(value)
	t := value.Type()
	var found finding.List
	switch {
	case t == reflect.TypeFor[[]ocsv1.StorageDeviceSet]():
		for i := range value.Len() {
			found = append(found, unhandled(value.Index(i), path.Index(i), acting)...)
		}
	case jsonfield.IsObject(t) && (t.PkgPath() == reflect.TypeFor[ocsv1.StorageCluster]().PkgPath() || t.Name() == "NetworkSpec"):
		for _, f := range jsonfield.Of(t) {
			member := value.FieldByIndex(f.Index)
			switch {
			case acting && slices.Contains(handled[t], f.Name):
			case slices.Contains(retired[t], f.Name) && isSet(member):
				found.Add(finding.Warning, finding.FieldRetired, path.Child(f.Name).String(),
					"%s is retired: it is kept and has no effect. Remove it.", path.Child(f.Name))
			default:
				found = append(found, unhandled(member, path.Child(f.Name), acting && slices.Contains(partlyHandled, f.Name))...)
			}
		}
	case acting && value.Interface() == any(ocsv1.ReconcileManage):
	default:
		found.Add(finding.Warning, finding.FieldNotHandled, path.String(),
			"%s is kept, but Roost does not act on it.%s", path, consequence(path.String()))
	}
	return found
}

// isSet is false for the empty maps that manifests exported from a cluster are full of.
func isSet(value reflect.Value) bool {
	if raw, isRaw := value.Interface().(*runtime.RawExtension); isRaw && raw != nil {
		var content any
		return json.Unmarshal(raw.Raw, &content) != nil || hasContent(content)
	}
	switch kind := value.Kind(); {
	case value.IsZero():
		return false
	case kind == reflect.Map || kind == reflect.Slice:
		return value.Len() > 0
	case jsonfield.IsObject(reflect.Indirect(value).Type()):
		object := reflect.Indirect(value)
		return slices.ContainsFunc(jsonfield.Of(object.Type()), func(f jsonfield.Field) bool { return isSet(object.FieldByIndex(f.Index)) })
	default:
		return true
	}
}

func hasContent(value any) bool {
	if object, isObject := value.(map[string]any); isObject {
		return slices.ContainsFunc(slices.Collect(maps.Values(object)), hasContent)
	}
	return value != nil
}
