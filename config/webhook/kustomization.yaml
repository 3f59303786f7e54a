# "default" with the webhook. OpenShift supplies its certificate. Elsewhere the pod waits for
# the Secret roost-operator-webhook-tls, and the configuration needs your caBundle.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../default, manifests.yaml, service.yaml]
patches:
- patch: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata:
      name: roost-operator
      annotations: {service.beta.openshift.io/inject-cabundle: "true"}
- target: {kind: Deployment, name: roost-operator}
  patch: |
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: "--webhook-bind-address=:9443"}
    - {op: add, path: /spec/template/spec/containers/0/ports/-, value: {name: webhook, containerPort: 9443}}
    - op: add
      path: /spec/template/spec/containers/0/volumeMounts/-
      value: {name: webhook-cert, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}
    - op: add
      path: /spec/template/spec/volumes/-
      value: {name: webhook-cert, secret: {secretName: roost-operator-webhook-tls}}
