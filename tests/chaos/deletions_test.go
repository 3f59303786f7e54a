package chaos

import (
	"errors"
	"fmt"
	"math/rand/v2"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/tests/fixture"
)

// recreate deletes a StorageCluster, keeps its Ceph, and creates it with another spec.
func (a *suite) recreate(s *clusterState, random *rand.Rand) {
	storage := &ocsv1.StorageCluster{}
	a.patch(storage, s, fixture.Name, fmt.Sprintf(`{"metadata": {"annotations": {%q: "true"}}}`,
		ocsv1.AnnotationKeepCeph))
	a.eventually(func() error {
		if err := a.Client.Delete(a.Context(), storage); !apierrors.IsNotFound(err) {
			return errors.Join(err, errors.New("the StorageCluster is still there"))
		}
		return nil
	})
	s.spec.edit(random)
	a.submit(s)
	a.faults.note("recreation of a StorageCluster")
}

// deleteResource requires that the deletion of a managed resource is refused. It then deletes it on purpose, without
// Rook's finalizer, and waits for it to come back.
func (a *suite) deleteResource(s *clusterState, random *rand.Rand) {
	i := random.IntN(3)
	object := []client.Object{&cephv1.CephCluster{}, &cephv1.CephBlockPool{}, &cephv1.CephFilesystem{}}[i]
	name := fixture.Name + []string{"-cephcluster", "-cephblockpool", "-cephfilesystem"}[i]
	object.SetNamespace(s.namespace)
	object.SetName(name)
	a.eventually(func() error {
		if err := a.Client.Delete(a.Context(), object, client.DryRunAll); !apierrors.IsForbidden(err) {
			return errors.Join(err, fmt.Errorf("the deletion of %s is not refused", name))
		}
		return nil
	})
	a.patch(object, s, name, fmt.Sprintf(`{"metadata": {"annotations": {%q: "true"}}}`, ocsv1.AnnotationAllowDeletion))
	uid := object.GetUID()
	a.eventually(func() error { return a.Client.Delete(a.Context(), object) })
	a.eventually(func() error {
		err := a.Client.Get(a.Context(), client.ObjectKeyFromObject(object), object)
		if err != nil || object.GetUID() != uid {
			return err
		}
		if _, isCluster := object.(*cephv1.CephCluster); isCluster {
			a.checker.with(s.namespace, func(*history) { a.checker.endRollout(s.namespace) })
		}
		object.SetFinalizers(nil)
		return errors.Join(a.Client.Update(a.Context(), object), fmt.Errorf("%s is still there", name))
	})
	a.faults.note("deletion of a managed resource")
}
