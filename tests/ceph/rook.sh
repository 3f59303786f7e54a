#!/usr/bin/env bash
# rook.sh MANIFESTS installs Rook's operator from its deploy/examples. Of ceph-csi-operator, which has no image here, it installs only the CRDs.
set -euo pipefail
. "$(dirname "$0")/../rig/env.sh"
manifests=$1

adapted() {
	sed -E -e "s/rook-ceph( +# namespace:)/$NAMESPACE\1/" -e "s/(system:serviceaccount:)rook-ceph:/\1$NAMESPACE:/" \
		-e "s#image: [^ ]*/rook/ceph:.*#image: $IMAGE#" -e 's/(ROOK_CEPH_ALLOW_LOOP_DEVICES:).*/\1 "true"/' "$manifests/$1"
}
of_kinds() { awk -v RS='\n---\n' -v kinds="(^|\n)kind: ($1)(\n|$)" '$0 ~ kinds {print "---\n" $0}'; }

kube apply --server-side -f "$manifests/crds.yaml" >/dev/null
adapted csi-operator.yaml | of_kinds CustomResourceDefinition | kube apply --server-side -f - >/dev/null
adapted common.yaml | kube apply -f - >/dev/null
kube wait --for condition=Established crd --all >/dev/null
adapted operator.yaml | of_kinds 'ConfigMap|Deployment' | kube create --dry-run=client --validate=false -o json -f - |
	jq 'if .kind == "Deployment" then .spec.template.spec.tolerations += [{key: "node.ocs.openshift.io/storage", operator: "Exists"}] else . end' |
	kube apply -f - >/dev/null
kube rollout status deployment/rook-ceph-operator --timeout 120s
