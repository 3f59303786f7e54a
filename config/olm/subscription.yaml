# Roost from a catalog of your own, in the namespace that has Rook. Put the catalog's image in place of CATALOG_IMAGE.
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: roost
  namespace: openshift-storage
spec:
  sourceType: grpc
  image: CATALOG_IMAGE
  grpcPodConfig:
    securityContextConfig: restricted
    # The image has only files, and OLM brings the server.
    extractContent: {catalogDir: /configs}
---
# Leave this out if the namespace has an OperatorGroup already: OLM installs nothing where there are two.
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: roost
  namespace: openshift-storage
spec:
  targetNamespaces: [openshift-storage]
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: roost-operator
  namespace: openshift-storage
spec:
  name: roost-operator
  channel: candidate
  # So that you see which Rook comes with it, before it does.
  installPlanApproval: Manual
  source: roost
  sourceNamespace: openshift-storage
