package render

import (
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// routes open an object store to clients outside an OpenShift cluster.
func (in Input) routes(store *cephv1.CephObjectStore) rook.Resources {
	if !in.OpenShift || in.Cluster.Spec.ManagedResources.CephObjectStores.DisableRoute {
		return nil
	}
	var routes rook.Resources
	add := func(name, port string, tls routev1.TLSTerminationType, insecure routev1.InsecureEdgeTerminationPolicyType) {
		routes = append(routes, &routev1.Route{ObjectMeta: in.meta(name), Spec: routev1.RouteSpec{
			To:   routev1.RouteTargetReference{Kind: "Service", Name: rook.App(daemon.RGW) + "-" + store.Name},
			Port: &routev1.RoutePort{TargetPort: intstr.FromString(port)},
			TLS:  &routev1.TLSConfig{Termination: tls, InsecureEdgeTerminationPolicy: insecure},
		}})
	}
	gateway, secure := &store.Spec.Gateway, routev1.TLSTerminationReencrypt
	// OpenShift makes one label of a host name from a Route's name and its namespace.
	name := store.Name
	if len(name+"-secure-"+store.Namespace) > validation.DNS1123LabelMaxLength {
		name = "objectstore"
	}
	plainHTTP := routev1.InsecureEdgeTerminationPolicyRedirect
	if in.Cluster.Spec.ManagedResources.CephObjectStores.AllowInsecureRoute {
		plainHTTP = routev1.InsecureEdgeTerminationPolicyAllow
	}
	if gateway.Port != 0 {
		add(name, "http", routev1.TLSTerminationEdge, plainHTTP)
	}
	// The router trusts only the service CA, so it cannot stand between clients and another certificate.
	if gateway.SSLCertificateRef != "" {
		secure = routev1.TLSTerminationPassthrough
	}
	add(name+"-secure", "https", secure, routev1.InsecureEdgeTerminationPolicyRedirect)
	return routes
}
