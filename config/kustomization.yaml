# The CRD and the RBAC rules, for an operator that runs outside the cluster. "default" installs the operator too.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [crd, rbac]
