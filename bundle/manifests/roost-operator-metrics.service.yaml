apiVersion: v1
kind: Service
metadata:
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: roost-operator-metrics-tls
  labels:
    app.kubernetes.io/component: metrics
    app.kubernetes.io/name: roost-operator
  name: roost-operator-metrics
spec:
  ports:
  - name: https
    port: 8443
    targetPort: metrics
  selector:
    app.kubernetes.io/name: roost-operator
