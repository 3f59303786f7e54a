# Roost watching openshift-storage alone. For several namespaces, put commas between them, and repeat the bindings in each.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../default, bindings.yaml]
patches:
- patch: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: roost-operator, namespace: roost-system}
    spec:
      template:
        spec:
          containers:
          - name: operator
            env:
            - {name: WATCH_NAMESPACE, value: openshift-storage}
- patch: |
    $patch: delete
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: roost-operator-watched}
