# Roost in the namespace roost-system, watching all namespaces.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../crd, ../rbac, ../operator]
