image: [[ json .Container.Image ]]
imagePullPolicy: [[ .Container.ImagePullPolicy ]]
imagePullSecrets: []

# The Ceph of every cluster. Changing it upgrades them, one at a time.
cephImage: [[ json .CephImage ]]

# The namespaces whose StorageClusters it manages. They must exist. None means all.
watchNamespaces: []
# The namespaces, beside its own, in which it may use Secrets. Only an external Ceph needs that.
secretNamespaces: []

# How mon, mgr, mds, nfs and rgw keep apart unless a cluster says. Empty leaves each daemon its own.
antiAffinity:
  # Required, Preferred, Spread or "Off", which needs its quotes.
  mode: ""
  topologyKey: ""

# The operator's own ServiceMonitor and PrometheusRule, which it makes where their CRDs exist.
monitoring:
  enabled: true
  # Those by which your Prometheus selects, such as release: kube-prometheus-stack.
  labels: {}

# The validating webhook. OpenShift supplies its certificate, and elsewhere the chart makes one.
webhook:
  enabled: true

# The operator's own pods. One leads, and any others stand by.
replicas: [[ json .Deployment.Spec.Replicas ]]
resources: [[ json .Container.Resources ]]
nodeSelector: [[ json .Deployment.Spec.Template.Spec.NodeSelector ]]
tolerations: [[ json .Deployment.Spec.Template.Spec.Tolerations ]]
affinity: {}
priorityClassName: ""
