package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/cli/preview"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

const released = "../../tests/testdata/released/"

// example returns one of testdata/cases, with each pair of texts replaced.
func example(t *testing.T, name string, replacements ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "cases", name+".yaml"))
	require.NoError(t, err)
	for pair := range slices.Chunk(replacements, 2) {
		require.Contains(t, string(data), pair[0])
	}
	return strings.NewReplacer(replacements...).Replace(string(data))
}

// checked returns the findings of one reason that check has for standard input and these arguments.
func checked(t *testing.T, reason finding.Reason, stdin string, args ...string) finding.List {
	t.Helper()
	got := roost(t, stdin, append([]string{"check", "-o", "json", "-f", "-"}, args...)...)
	var all struct{ Findings finding.List }
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &all), got.stderr)
	return slices.DeleteFunc(all.Findings, func(f finding.Finding) bool { return f.Reason != reason })
}

// requireOne requires a single finding, with this severity and these texts in its message or its fix.
func requireOne(t *testing.T, found finding.List, severity finding.Severity, texts ...string) {
	t.Helper()
	require.Len(t, found, 1)
	require.Equal(t, severity, found[0].Severity, found[0].Message)
	for _, text := range texts {
		require.Contains(t, found[0].Message+" "+found[0].Fix, text)
	}
}

func renderedOfKind(t *testing.T, kind, stdin string, args ...string) []unstructured.Unstructured {
	t.Helper()
	got := roost(t, stdin, append([]string{"render", "-o", "json", "-f", "-"}, args...)...)
	require.Equal(t, exitFine, got.status, got.stderr)
	var list unstructured.UnstructuredList
	require.NoError(t, list.UnmarshalJSON([]byte(got.stdout)))
	return slices.DeleteFunc(list.Items, func(o unstructured.Unstructured) bool { return o.GetKind() != kind })
}

// cephField returns a field of the rendered CephCluster's spec, as JSON.
func cephField(t *testing.T, path, stdin string, args ...string) string {
	t.Helper()
	value, _, err := unstructured.NestedFieldNoCopy(renderedOfKind(t, "CephCluster", stdin, args...)[0].Object,
		strings.Split("spec."+path, ".")...)
	require.NoError(t, err)
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestCephxSettingsReachTheCephCluster(t *testing.T) {
	require.JSONEq(t, `{"csi": {"keyType": "aes"}}`,
		cephField(t, "security.cephx", encoded(t, fixture.Cluster(`{}`))))
	require.JSONEq(t, `{"csi": {"keyType": "aes"}, "daemon": {"keyRotationPolicy": "KeyGeneration", `+
		`"keyGeneration": 2}}`,
		cephField(t, "security.cephx", example(t, "cephx-rotation"), "-f", nodes))
	require.Empty(t, checked(t, finding.FieldNotHandled, example(t, "cephx-rotation")))

	requireOne(t, checked(t, finding.UnknownField, example(t, "cephx-rotation", "keyType", "keytype")), finding.Error,
		"keyType")
	requireOne(t, checked(t, finding.InvalidValue, example(t, "cephx-rotation", "keyType: aes", "keyType: AES")),
		finding.Error, `"aes256k"`)
	requireOne(t, checked(t, finding.InvalidValue,
		example(t, "cephx-rotation", "keyGeneration: 2", "keyGeneration: -1")), finding.Error)
	requireOne(t, checked(t, finding.InvalidValue,
		example(t, "cephx-rotation", "cephx:", "cephx:\n          allowedCiphers: [aes256k]")), finding.Error,
		"allowedCiphers")
	requireOne(t, checked(t, finding.InvalidValue, example(t, "cephx-rotation", "keyType: aes", "keyType: aes256k"),
		"--ceph-image", "ceph:v20.2.3"), finding.Error, "20.2.4")
}

func TestAFieldThatOnlyRooksGoTypesLackGetsNoNote(t *testing.T) {
	require.Empty(t, roost(t, example(t, "rook-keytype-unknown"), "explain", "-f", "-").stderr)
	require.Contains(t, roost(t, example(t, "rook-keytype-unknown", "keyType", "keyTipe"), "explain", "-f", "-").stderr,
		"keyTipe")
	require.Contains(t, roost(t, example(t, "rook-keytype-unknown"), "dump", "-f", "-").stdout, "keyType: aes")
}

func TestKernelsThatCannotMountAreNamed(t *testing.T) {
	asWritten := example(t, "old-kernel-msgr2")
	byDefault := example(t, "old-kernel-msgr2", "{requireMsgr2: false}", "{}")
	require.Equal(t, "null", cephField(t, "network.connections.requireMsgr2", asWritten))
	require.Equal(t, "null", cephField(t, "csi.cephfs.kernelMountOptions", asWritten))
	require.Empty(t, checked(t, finding.KernelTooOld, asWritten))

	require.Equal(t, "true", cephField(t, "network.connections.requireMsgr2", byDefault))
	requireOne(t, checked(t, finding.KernelTooOld, byDefault), finding.Warning,
		"a1, b1 and c1 (kernel 5.4.0-136-generic)", "5.11", "RHEL 8.4")
	require.Empty(t, checked(t, finding.KernelTooOld,
		strings.ReplaceAll(byDefault, "5.4.0-136-generic", "4.18.0-305.el8.x86_64")))

	backported := strings.ReplaceAll(byDefault, "labels: {", `labels: {roost-operator.io/kernel-version: "5.11", `)
	require.Empty(t, checked(t, finding.KernelTooOld, backported))

	mislabelled := strings.ReplaceAll(backported, `"5.11"`, `"yes"`)
	requireOne(t, checked(t, finding.KernelTooOld, mislabelled), finding.Warning, "5.4.0-136-generic")
	requireOne(t, checked(t, finding.NoEffect, mislabelled), finding.Warning, "a1, b1 and c1")
	require.Contains(t, roost(t, byDefault, "plan", "-f", "-").stdout, "KernelTooOld")

	forVMs := example(t, "old-kernel-msgr2", "  network:",
		"  managedResources: {cephBlockPools: {virtualizationStorageClassName: vms}}\n  network:")
	requireOne(t, checked(t, finding.KernelTooOld, forVMs), finding.Warning, "StorageClass vms", "5.17")

	encrypted := example(t, "old-kernel-msgr2", "{requireMsgr2: false}",
		"{requireMsgr2: false, encryption: {enabled: true}}")
	requireOne(t, checked(t, finding.KernelTooOld, encrypted), finding.Warning, "msgr2")
	requireOne(t, checked(t, finding.NoEffect, encrypted), finding.Warning, "requireMsgr2: false")

	newType := example(t, "old-kernel-msgr2", "  network:",
		"  managedResources: {cephCluster: {security: {cephx: {csi: {keyType: aes256k}}}}}\n  network:")
	requireOne(t, checked(t, finding.KeyTypeUnsupported, strings.Replace(newType, "5.4.0-136-generic", "7.0.1", 2)),
		finding.Warning, "c1 (kernel 5.4.0-136-generic)")
}

func TestPodSecurityThatRefusesCephIsReported(t *testing.T) {
	for _, level := range []string{"baseline", "restricted"} {
		requireOne(t, checked(t, finding.PodSecurityRefuses, example(t, "pod-security", "baseline", level)),
			finding.Warning, level, "enforce=privileged")
	}
	require.Empty(t, checked(t, finding.PodSecurityRefuses, example(t, "pod-security", "baseline", "privileged")))
	require.Empty(t, checked(t, finding.ConstraintsWithheld,
		example(t, "pod-security", "openshift-storage}", "rook-ceph}", "name: openshift-storage", "name: rook-ceph")))
	require.Empty(t, roost(t, example(t, "pod-security"), "check", "-f", "-").stderr)

	talos := example(t, "old-kernel-msgr2", "5.4.0-136-generic", "6.12.18-talos") +
		"---\n{apiVersion: v1, kind: Namespace, metadata: {name: openshift-storage}}"
	requireOne(t, checked(t, finding.PodSecurityRefuses, talos), finding.Warning, "Talos")
}

func TestUnsupportedVersionsAreErrorsForANewCluster(t *testing.T) {
	input := example(t, "unsupported-ceph-image")
	for tag, refused := range map[string]bool{
		"v18.2.4":          true,
		"v19.1.0":          true,
		"v21.1.0":          true,
		"v21":              true,
		"v19":              false,
		"v19.2.3":          false,
		"v20.2.4-20260818": false,
		"latest":           false,
	} {
		found := checked(t, finding.UnsupportedCeph, input, "--ceph-image", "registry.test:5000/ceph:"+tag)
		require.Equal(t, refused, found.Has(finding.Error), tag)
	}
	operator := func(tag string) string {
		return `---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: rook-ceph-operator, namespace: openshift-storage},
 spec: {template: {spec: {containers: [{name: operator, image: "rook/ceph:` + tag + `"}]}}}}`
	}
	for tag, refused := range map[string]bool{
		"v1.18.8": true, "v1.19.10": true, "v1.20.4": true, "v1.20.5": false, "v1.21.0": false, "master": false,
	} {
		require.Equal(t, refused, checked(t, finding.UnsupportedRook, input+operator(tag)).Has(finding.Error), tag)
	}
	requireOne(t, checked(t, finding.UnsupportedRook, operator("v1.20.4"), "-f", released+"objects.yaml"),
		finding.Warning, "v1.20.4", "v1.20.5")
}

func TestUnderHelmTheDriversAreTheCharts(t *testing.T) {
	input := example(t, "helm-drivers")
	require.Empty(t, renderedOfKind(t, "Driver", input, "-f", nodes))
	requireOne(t, checked(t, finding.SnapshotsDisabled, input), finding.Warning,
		"drivers.rbd.snapshotPolicy=volumeSnapshot")
	requireOne(t, checked(t, finding.DriverMissing, input), finding.Warning, "drivers.nfs.enabled=true",
		"drivers.nfs.name=rook-ceph.nfs.csi.ceph.com")
	for _, f := range checked(t, finding.DriverNotManaged, input) {
		require.Empty(t, f.Fix, "Helm would undo a hand-over")
	}

	// Without Helm, Roost makes the NFS Driver, which takes the OperatorConfig's policy.
	plain := example(t, "helm-drivers", "managed-by: Helm", "managed-by: me")
	require.Len(t, renderedOfKind(t, "Driver", plain, "-f", nodes), 1)
	require.Len(t, checked(t, finding.SnapshotsDisabled, plain), 2)
}

func TestForeignDriversOffThePublicNetworkAreReported(t *testing.T) {
	found := checked(t, finding.DriverNotOnNetwork, example(t, "multus-foreign-drivers"))
	require.Len(t, found, 2)
	requireOne(t, found[:1], finding.Warning, "PVCs stay Pending",
		`{"spec":{"controllerPlugin":{"annotations":{"k8s.v1.cni.cncf.io/networks":"rook-ceph/public"}}}}`)

	joined := "annotations: {k8s.v1.cni.cncf.io/networks: rook-ceph/public}"
	require.Empty(t, checked(t, finding.DriverNotOnNetwork,
		example(t, "multus-foreign-drivers", "controllerPlugin: {}", "controllerPlugin: {"+joined+"}")))
	require.Empty(t, checked(t, finding.DriverNotOnNetwork,
		example(t, "multus-foreign-drivers", "priorityClassName: system-cluster-critical", joined)))

	onHosts := example(t, "multus-foreign-drivers", "provider: multus\n    selectors:\n      public: rook-ceph/public",
		"provider: host\n    addressRanges: {public: [192.0.2.0/24]}")
	requireOne(t, checked(t, finding.DriverNotOnNetwork, onHosts)[:1], finding.Warning, `"hostNetwork":true`)
}

func TestTheClassesOfARestrictedExternalCephNameItsSecrets(t *testing.T) {
	input := example(t, "external-restricted")
	named := sets.New[string]()
	for _, class := range slices.Concat(renderedOfKind(t, "StorageClass", input),
		renderedOfKind(t, "VolumeSnapshotClass", input)) {
		parameters, _, _ := unstructured.NestedStringMap(class.Object, "parameters")
		for key, value := range parameters {
			if strings.HasSuffix(key, "-secret-name") {
				named.Insert(value)
			}
		}
	}
	require.Equal(t, []string{"rook-csi-rbd-node-prod-rbdpool", "rook-csi-rbd-provisioner-prod-rbdpool"},
		sets.List(named))
	require.Empty(t, checked(t, finding.SecretMissing, input))

	unnamed := example(t, "external-restricted", "csi.storage.k8s.io/node-stage-secret-name", "other")
	requireOne(t, checked(t, finding.SecretMissing, unnamed), finding.Info, "rook-csi-rbd-node.")
}

func TestTheKeysOfAnExternalCephAreComparedWithTheKernels(t *testing.T) {
	node := "---\n{apiVersion: v1, kind: Node, metadata: {name: app}, status: {nodeInfo: {kernelVersion: 6.1.0}}}"
	withKey := func(key string) string {
		return regexp.MustCompile(`("userKey": ?")[^"]*`).ReplaceAllString(example(t, "external-restricted"),
			"${1}"+key) + node
	}
	require.Empty(t, checked(t, finding.KeyTypeUnsupported, withKey("AQAAAAAA")))
	requireOne(t, checked(t, finding.KeyTypeUnsupported, withKey("AgAAAAAA")), finding.Warning, "app (kernel 6.1.0)",
		"--cephx-key-type aes")
}

func TestAKeyManagementServiceNeedsWhatRookRequires(t *testing.T) {
	const kmip = "KMS_PROVIDER: kmip\n  KMIP_ENDPOINT: kmip.example.com:5696"
	for details, missing := range map[string]string{
		kmip:                          "KMIP_SECRET_NAME",
		"KMS_PROVIDER: ibmkeyprotect": "IBM_KP_SERVICE_INSTANCE_ID and IBM_KP_SECRET_NAME",
		"KMS_PROVIDER: azure-kv":      "AZURE_CERT_SECRET_NAME",
		"KMS_PROVIDER: vault":         "VAULT_ADDR",
	} {
		requireOne(t, checked(t, finding.InvalidValue, example(t, "kmip-without-secret", kmip, details)), finding.Error,
			missing)
	}
	require.Empty(t, checked(t, finding.InvalidValue,
		example(t, "kmip-without-secret", kmip, kmip+"\n  KMIP_SECRET_NAME: kmip")))
}

// Each name starts with "mine-", so that the test finds it in the output without knowing the field that carries it.
func TestEverySecretThatIsRenderedExistsOrIsReported(t *testing.T) {
	input := example(t, "kmip-without-secret",
		"KMS_PROVIDER: kmip",
		"VAULT_ADDR: https://vault.test\n  VAULT_AUTH_METHOD: kubernetes\n  VAULT_CACERT: mine-ca\n  "+
			"VAULT_CLIENT_KEY: mine-key",
		"  encryption:", "  mirroring: {enabled: true, peerSecretNames: [mine-peer]}\n  managedResources: "+
			"{cephObjectStores: {tlsSecretName: mine-tls}}\n  encryption:")
	named := sets.New(regexp.MustCompile(`mine-\w+`).FindAllString(roost(t, input, "render", "-f", "-", "-f",
		nodes).stdout, -1)...)
	require.Len(t, named, 4)
	for name := range named {
		require.Contains(t, fmt.Sprint(checked(t, finding.SecretMissing, input)), name)
		input += "---\n{apiVersion: v1, kind: Secret, metadata: {namespace: rook-ceph, name: " + name + "}}\n"
	}
	require.Empty(t, checked(t, finding.SecretMissing, input))
}

// Rook's manifests and charts make this ServiceAccount, and its operator makes this ConfigMap. PodsRefused reports a
// ServiceAccount that is missing.
func TestEveryServiceAccountAndConfigMapThatIsRenderedIsRooks(t *testing.T) {
	everything := fixture.Cluster(`{enableCephTools: true, nfs: {enable: true}, mirroring: {enabled: true}}`)
	rendered := roost(t, encoded(t, everything), "render", "-o", "json", "-f", "-", "-f", nodes).stdout
	named := sets.New[string]()
	for _, match := range regexp.MustCompile(`(?i)"\w*(?:serviceAccount|configMap)\w*": `+
		`(?:"([^"]+)"|(?s:\{.*?"name": "([^"]+)"))`).FindAllStringSubmatch(rendered, -1) {
		named.Insert(match[1] + match[2])
	}
	require.Subset(t, []string{"rook-ceph-default", "rook-ceph-mon-endpoints"}, sets.List(named))
	require.Contains(t, named, "rook-ceph-mon-endpoints")
}

func TestMirroringOnThePodNetworkIsReported(t *testing.T) {
	for network, reported := range map[string]int{
		"": 1, "hostNetwork: true": 0, "network: {multiClusterService: {enabled: true}}": 0,
	} {
		require.Len(t, checked(t, finding.PeersCannotConnect,
			encoded(t, fixture.Cluster(`{mirroring: {enabled: true}, `+network+`}`))), reported, network)
	}
}

func TestAReleasedClusterGetsUsableKeysAndRestartsNothing(t *testing.T) {
	const cure = `{"csi": {"keyType": "aes", "keyRotationPolicy": "KeyGeneration", "keyGeneration": 2, ` +
		`"keepPriorKeyCountMax": 10}}`
	withKernels := func(kernels ...string) string {
		all := fixture.Nodes("node1 zone=zone-1", "node2 zone=zone-2", "node3 zone=zone-3")
		for i := range all {
			all[i].Status.NodeInfo.KernelVersion = kernels[i]
		}
		return encoded(t, all[0], all[1], all[2])
	}
	objects := []string{"-f", released + "objects.yaml"}
	require.JSONEq(t, cure, cephField(t, "security.cephx", withKernels("7.0.1", "7.0.1", "6.1.0-59-amd64"), objects...))
	require.JSONEq(t, cure, cephField(t, "security.cephx", withKernels("7.0.1", "7.0.1", ""), objects...))
	require.Equal(t, "null", cephField(t, "security.cephx", withKernels("7.0.1", "7.3.0", "7.0.1"), objects...))
	requireOne(t, checked(t, finding.KeyTypeUnsupported, withKernels("7.0.1", "7.0.1", "6.1.0-59-amd64"), objects...),
		finding.Warning, "node3 (kernel 6.1.0-59-amd64)")

	dump, err := os.ReadFile(released + "dump.yaml")
	require.NoError(t, err)
	require.JSONEq(t, cure, cephField(t, "security.cephx", string(dump)))
	var stored struct{ Items []map[string]any }
	data, err := os.ReadFile(released + "objects.yaml")
	require.NoError(t, errors.Join(err, yaml.Unmarshal(data, &stored)))
	var answer struct{ Plans []preview.Preview }
	got := roost(t, encoded(t, stored.Items[0]), "plan", "-o", "json", "-f", "-", "--against", released+"dump.yaml")
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &answer), got.stderr)
	require.Contains(t, got.stdout, "keyType: aes")
	require.Empty(t, slices.DeleteFunc(answer.Plans[0].Restarts, func(r preview.Restart) bool {
		return r.Daemon == daemon.Toolbox
	}))
}
