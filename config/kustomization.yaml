apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- crd/ocs.openshift.io_storageclusters.yaml
- rbac/account.yaml
- rbac/role.yaml
