apiVersion: v1
kind: Service
metadata:
  name: roost-operator-webhook
  namespace: roost-system
  labels: {app.kubernetes.io/name: roost-operator, app.kubernetes.io/component: webhook}
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: roost-operator-webhook-tls
spec:
  selector: {app.kubernetes.io/name: roost-operator}
  ports:
  - {name: https, port: 443, targetPort: 9443}
