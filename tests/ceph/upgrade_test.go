//go:build ceph

package ceph

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
)

// The released operator leaves the type of the CSI keys to Ceph, which takes one that a kernel before 7.0 cannot use.
func TestUpgrade(t *testing.T) {
	s := connect(t)
	stopReleased := s.startOperator(cluster.Path(".cache", "released"))
	var before []rook.Instance
	var earlier string
	s.runSteps([]step{
		{"a cluster of the released operator cannot mount RBD", func(s suite) {
			s.create(defaultCluster)
			before = s.settled()
			var keyType ocsv1.KeyType
			earlier, keyType = s.csiKey()
			require.Equal(s, ocsv1.KeyTypeAES256K, keyType)
			s.claim(blockVolume)
			s.createPod("app", blockVolume)
			s.eventually(func() error {
				warnings := s.warnings("app")
				if !strings.Contains(warnings, "failed to add secret 'client."+earlier+"' to kernel") {
					return fmt.Errorf("the mount has not failed for its key: %s", warnings)
				}
				return nil
			})
		}},
		{"after the upgrade it can, and no daemon has restarted", func(s suite) {
			generation := s.storage().Generation
			stopReleased()
			s.startOperator(cluster.Path())
			s.awaitPod("app", blockVolume)
			s.write("app", blockVolume, "upgraded")
			s.requireData("app", blockVolume, "upgraded")
			require.Empty(s, restarted(before, s.settled()))
			s.requireNewKey(earlier)
			require.Equal(s, generation, s.storage().Generation, "the StorageCluster needs no edit")
			require.Empty(s, s.storage().Status.Held)
		}},
	})
}
