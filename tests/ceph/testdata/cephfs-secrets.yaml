# A ceph-csi before v3.13 reads adminID and adminKey from the Secrets of CephFS, where Rook writes only userID and userKey.
# This copies them at each of Rook's writes. It is for the rig alone.
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: cephfs-secrets}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], resources: [secrets], operations: [CREATE, UPDATE]}
  matchConditions:
  - {name: cephfs, expression: "request.name.startsWith('rook-csi-cephfs-')"}
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        [JSONPatch{op: "copy", from: "/data/userID", path: "/data/adminID"},
         JSONPatch{op: "copy", from: "/data/userKey", path: "/data/adminKey"}]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: cephfs-secrets}
spec: {policyName: cephfs-secrets}
