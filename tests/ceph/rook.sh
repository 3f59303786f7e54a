#!/usr/bin/env bash
# rook.sh MANIFESTS installs Rook's operator and ceph-csi-operator from Rook's deploy/examples, with the rig's images.
# It leaves out the two Drivers of operator.yaml, so that Roost makes them.
set -euo pipefail
. "$(dirname "$0")/../rig/env.sh"
manifests=$1

adapted() {
	sed -E -e "s/rook-ceph( +# namespace:)/$NAMESPACE\1/" -e "s/(system:serviceaccount:)rook-ceph:/\1$NAMESPACE:/" \
		-e "s#image: [^ ]*/rook/ceph:.*#image: $IMAGE#" -e 's/(ROOK_CEPH_ALLOW_LOOP_DEVICES:).*/\1 "true"/' \
		-e 's#image: [^ ]*/ceph-csi-operator:.*#image: localhost/manager:dev#' \
		-e 's#: "[^ ]*/(cephcsi|csi-[a-z-]+):[^ ]*"#: localhost/\1:dev#' "$manifests/$1"
}

# install FILE applies it. The operators run on the storage nodes, because the only other node is emulated and slow.
install() {
	adapted "$1" | on_hub kubectl create --dry-run=client --validate=false -o json -f - |
		jq 'select(.kind != "Driver") | if .kind == "Deployment" then .spec.template.spec |= (
			.tolerations += [{key: "node.ocs.openshift.io/storage", operator: "Exists"}] |
			.nodeSelector = {"cluster.ocs.openshift.io/openshift-storage": ""}) else . end' |
		on_hub kubectl apply --server-side -f - >/dev/null
}

kube apply --server-side -f "$manifests/crds.yaml" >/dev/null
install common.yaml
install csi-operator.yaml
# "kubectl wait" fails on a CRD that is too new to have conditions.
await 60 kube wait --for condition=Established crd --all
install operator.yaml
for operator in rook-ceph-operator ceph-csi-controller-manager; do kube rollout status "deployment/$operator" --timeout 120s; done
