apiVersion: v1
kind: Service
metadata:
  name: roost-operator-metrics
  namespace: roost-system
  labels: {app.kubernetes.io/name: roost-operator, app.kubernetes.io/component: metrics}
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: roost-operator-metrics-tls
spec:
  selector: {app.kubernetes.io/name: roost-operator}
  ports:
  - {name: https, port: 8443, targetPort: metrics}
