# Stand-ins, without a schema, for the CRDs of other projects' objects that Roost looks at.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: objectbucketclaims.objectbucket.io}
spec:
  group: objectbucket.io
  names: {kind: ObjectBucketClaim, plural: objectbucketclaims}
  scope: Namespaced
  versions:
  - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: objectbuckets.objectbucket.io}
spec:
  group: objectbucket.io
  names: {kind: ObjectBucket, plural: objectbuckets}
  scope: Cluster
  versions:
  - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: storageconsumers.ocs.openshift.io}
spec:
  group: ocs.openshift.io
  names: {kind: StorageConsumer, plural: storageconsumers}
  scope: Namespaced
  versions:
  - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
