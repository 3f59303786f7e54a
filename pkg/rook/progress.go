package rook

import (
	"reflect"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
)

// Progress returns the phase of a resource, and the last generation that Rook has finished with.
func Progress(child Object) (phase cephv1.ConditionType, observed int64) {
	if !IsRooks(child) {
		return "", 0
	}
	child = Typed(child)
	// Each kind has its own type of status, with these two fields in common.
	if status := reflect.Indirect(reflect.ValueOf(child).Elem().FieldByName("Status")); status.IsValid() {
		if field := status.FieldByName("Phase"); field.IsValid() {
			phase = cephv1.ConditionType(field.String())
		}
		if field := status.FieldByName("ObservedGeneration"); field.IsValid() {
			observed = field.Int()
		}
	}
	// A user is ReconcileFailed until its gateway serves, which is part of every start, and so no failure.
	switch child.(type) {
	case *cephv1.CephCluster:
		// Rook keeps no generation for an external cluster.
		if phase == cephv1.ConditionConnected {
			return cephv1.ConditionReady, child.GetGeneration()
		}
	case *cephv1.CephBlockPoolRadosNamespace:
		if observed = 0; phase == cephv1.ConditionReady {
			observed = child.GetGeneration()
		}
	case *cephv1.CephRBDMirror:
		if phase == "Failed" {
			phase = cephv1.ConditionFailure
		}
	}
	return phase, observed
}
