package operator

import (
	"encoding/base64"
	"errors"
	"os"
	"strings"
	"testing"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/internal/snapshot/external"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// get waits for an object, and fills it in.
func get[T client.Object](s suite, object T, name string) T {
	s.Helper()
	s.eventually(func() error { return s.client.Get(s.Context(), client.ObjectKey{Name: name}, object) })
	return object
}

func (s suite) class(name string) *storagev1.StorageClass {
	return get(s, &storagev1.StorageClass{}, name)
}

func (s suite) awaitGone(object client.Object) {
	s.Helper()
	s.eventually(func() error {
		if err := s.client.Get(s.Context(), client.ObjectKeyFromObject(object), object); !apierrors.IsNotFound(err) {
			return errors.Join(err, errors.New(object.GetName()+" is still there"))
		}
		return nil
	})
}

func TestAClassIsReplacedWhenItsParametersChange(t *testing.T) {
	const isDefault = "storageclass.kubernetes.io/is-default-class"
	s := newSuite(t)
	s.create(`{managedResources: {cephBlockPools: {defaultStorageClass: true}}}`)
	require.Equal(t, "true", s.class("storage-ceph-rbd").Annotations[isDefault])
	before := s.class("storage-cephfs")
	s.patch(before, `{metadata: {labels: {team: a}, annotations: {`+isDefault+`: "true"}}}`)

	s.edit(`{managedResources: {cephBlockPools: null, cephFilesystems: {additionalDataPools: [{name: fast}], ` +
		`defaultStorageClassDataPoolName: fast}}}`)
	s.settle()
	after := s.class("storage-cephfs")
	require.NotEqual(t, before.UID, after.UID)
	require.Equal(t, "storage-cephfilesystem-fast", after.Parameters["pool"])
	require.Equal(t, []string{"a", "true"}, []string{after.Labels["team"], after.Annotations[isDefault]},
		"what the administrator gave it stays")
	require.NotContains(t, s.class("storage-ceph-rbd").Annotations, isDefault)

	s.edit(`{managedResources: {cephFilesystems: {storageClassName: renamed}}}`)
	require.Equal(t, after.Parameters, s.class("renamed").Parameters)
	s.awaitGone(after)
}

func TestAClassThatIsNotRoostsIsNeverTouched(t *testing.T) {
	s := newSuite(t)
	theirs := &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: "theirs"}, Provisioner: "disks.test"}
	require.NoError(t, s.client.Create(t.Context(), theirs))
	s.create(`{managedResources: {cephBlockPools: {storageClassName: theirs}}}`)
	s.awaitEvent("NameTaken", "StorageClass theirs")
	copied := s.class("storage-cephfs")
	copied.ObjectMeta = metav1.ObjectMeta{Name: "copied", Labels: copied.Labels, Annotations: copied.Annotations}
	require.NoError(t, s.client.Create(t.Context(), copied))
	s.edit(`{managedResources: null}`)
	s.settle()
	require.Equal(t, copied.ResourceVersion, s.class("copied").ResourceVersion)
	require.Equal(t, theirs.ResourceVersion, s.class("theirs").ResourceVersion)
}

func TestResourcesFollowAPIsThatAreInstalledLater(t *testing.T) {
	c, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	require.NoError(t, errors.Join(c.InstallRookCRDs(), c.AddNodes(t.Context(), fixture.ThreeZones())))
	_, err = c.StartOperator(t.Context())
	require.NoError(t, err)
	s := suiteIn(t, c)
	s.create(`{enableCephTools: true}`)
	s.awaitEvent("CSIOperatorMissing", "Install ceph-csi-operator")

	require.NoError(t, c.InstallAPIs(children.APIDriver, children.APISnapshotClass, children.APIRoute))
	driver := get(s, &csiv1.Driver{}, rook.RBD.Name(s.namespace))
	require.Equal(t, driver.Name, get(s, &snapshotv1.VolumeSnapshotClass{}, "storage-rbdplugin-snapclass").Driver)
	route := get(s, &routev1.Route{}, "storage-cephobjectstore-secure")
	toolbox := get(s, &appsv1.Deployment{}, "rook-ceph-tools")

	// Of these, Roost answers only for a part.
	s.patch(route, `{spec: {host: s3.example.test}}`)
	s.patch(toolbox, `{spec: {template: {metadata: {annotations: {restartedAt: now}}, spec: {nodeSelector: {by: `+
		`hand}}}}}`)
	s.patch(driver, `{spec: {log: {verbosity: 3}, nodePlugin: {tolerations: [{operator: Exists}]}}}`)
	s.awaitEvent("ManualEditReverted", "Driver")
	s.awaitEvent("ManualEditReverted", "Deployment")
	s.edit(`{placement: {all: {tolerations: [{key: infra, operator: Exists}]}}}`)

	driver = get(s, &csiv1.Driver{}, driver.Name)
	toolbox = get(s, &appsv1.Deployment{}, toolbox.Name)
	require.Equal(t, 3, driver.Spec.Log.Verbosity)
	require.Equal(t, toolbox.Spec.Template.Spec.Tolerations, driver.Spec.NodePlugin.Tolerations)
	require.Len(t, driver.Spec.NodePlugin.Tolerations, 2)
	require.Empty(t, toolbox.Spec.Template.Spec.NodeSelector)
	require.Contains(t, toolbox.Spec.Template.Annotations, "restartedAt")
	require.Equal(t, "s3.example.test", get(s, &routev1.Route{}, route.Name).Spec.Host)

	require.Equal(t, routev1.InsecureEdgeTerminationPolicyRedirect, route.Spec.TLS.InsecureEdgeTerminationPolicy)
	s.edit(`{managedResources: {cephObjectStores: {allowInsecureRoute: true}}}`)
	s.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/SafetyCheckOff")
	s.editAndApprove(`{managedResources: {cephObjectStores: {allowInsecureRoute: null, disableRoute: true}}}`)
	s.awaitGone(route)
}

func TestAnExternalCephIsConnectedAndNoKeyGetsOut(t *testing.T) {
	s := newSuite(t)
	s.create(fixture.ExternalSpec)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/SecretsForbidden")
	s.paste("SecretsForbidden")
	s.awaitEvent("ConnectionMissing", "create-external-cluster-resources.py")
	secret := fixture.ExternalSecret(fixture.ExternalDetails[:700])
	require.NoError(t, s.client.Create(t.Context(), secret))
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/ConnectionInvalid")

	for _, key := range []string{fixture.Key, fixture.Key + "-rotated"} {
		secret.Data = fixture.ExternalSecret(strings.ReplaceAll(fixture.ExternalDetails, fixture.Key, key)).Data
		require.NoError(t, s.client.Update(t.Context(), secret))
		s.eventually(func() error {
			if string(get(s, &corev1.Secret{}, "rgw-admin-ops-user").Data["secretKey"]) != key+"-7" {
				return errors.New("the old key")
			}
			return nil
		})
	}
	// Rook follows the mons by itself. Only a new address in the Secret overrules it.
	mons := get(s, &corev1.ConfigMap{}, external.MonEndpoints)
	s.patch(mons, `{data: {data: "b=192.0.2.8:6789"}}`)
	s.settle()
	require.Equal(t, "b=192.0.2.8:6789", get(s, mons, mons.Name).Data["data"])
	secret.Data = fixture.ExternalSecret(strings.Replace(fixture.ExternalDetails, "a=192.0.2.1", "c=192.0.2.9", 1)).Data
	require.NoError(t, s.client.Update(t.Context(), secret))
	s.settle()
	require.Equal(t, "c=192.0.2.9:6789", get(s, mons, mons.Name).Data["data"])

	require.Equal(t, "images", s.class("storage-ceph-rbd").Parameters["pool"])
	require.Equal(t, s.cephCluster().UID, get(s, &corev1.ConfigMap{}, external.MonEndpoints).OwnerReferences[0].UID)
	s.settle()
	s.playRook()
	s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
	s.settle()
	writes := s.writes()
	s.settle()
	require.Equal(t, writes, s.writes())

	// The connection outlasts the permission to read its Secret.
	generation := s.cephCluster().Generation
	s.kubectl("delete", "rolebinding", "roost-operator-secrets")
	s.eventually(func() error {
		allowed, err := shared.May(t.Context(), "system:serviceaccount:roost-system:roost-operator",
			"get", "secret/"+external.SecretName, "--namespace", s.namespace)
		if allowed {
			return errors.New("the operator may still read the Secret")
		}
		return err
	})
	s.settle()
	s.awaitValue(s.namespace, "storagecluster/"+fixture.Name,
		`{.status.phase} {.status.findings[?(@.reason=="SecretsForbidden")].severity}`, "Ready warning")
	require.Equal(t, generation, s.cephCluster().Generation)
	require.Equal(t, "images", s.class("storage-ceph-rbd").Parameters["pool"])
	s.paste("SecretsForbidden")

	log, err := os.ReadFile(operator.Log)
	require.NoError(t, err)
	stored, err := shared.Kubectl(t.Context(), "get",
		"storageclusters,events,cephclusters,cephobjectstores,configmaps,storageclasses", "-n", s.namespace, "-o",
		"yaml")
	require.NoError(t, err)
	outputs := []string{string(log), stored}
	for _, verb := range []string{"dump", "render", "check", "explain"} {
		var out strings.Builder
		require.Zero(t, cli.Run(t.Context(),
			[]string{"roost", verb, "--kubeconfig", shared.Kubeconfig, "-n", s.namespace}, nil, &out, &out), &out)
		outputs = append(outputs, out.String())
	}
	require.Contains(t, outputs[2], "192.0.2.3", "the dump has all else")
	for _, output := range outputs {
		require.NotContains(t, output, fixture.Key)
		require.NotContains(t, output, base64.StdEncoding.EncodeToString([]byte(fixture.Key[:12])))
	}
}

func TestTheKeysOfAnotherCephAreNotOverwritten(t *testing.T) {
	s := newSuite(t)
	left := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: external.MonSecret}, Data: map[string][]byte{"fsid": []byte("retained")},
	}
	require.NoError(t, errors.Join(s.client.Create(t.Context(), left),
		s.client.Create(t.Context(), fixture.ExternalSecret(fixture.ExternalDetails))))
	require.NoError(t, shared.AllowSecrets(t.Context(), s.namespace))
	s.create(fixture.ExternalSpec)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/KeysInTheWay")
	require.Empty(t, s.resources(), "Rook would delete the keys along with a CephCluster")
	require.Equal(t, left.Data, get(s, &corev1.Secret{}, left.Name).Data)

	require.NoError(t, s.client.Delete(t.Context(), left))
	s.class("storage-ceph-rbd")
}
