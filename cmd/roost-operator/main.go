// Command roost-operator keeps the Rook resources of every StorageCluster.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/controllers"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/version"
)

func main() {
	if err := run(); err != nil {
		ctrl.Log.Error(err, "Stopping")
		os.Exit(1)
	}
}

func run() error {
	var options controllers.Options
	flag.StringVar(&options.CephImage, "ceph-image", pipeline.DefaultCephImage, "The Ceph image of every cluster. Changing it upgrades them, one at a time.")
	flag.StringVar((*string)(&options.AntiAffinity.Mode), "anti-affinity-mode", "",
		"How mon, mgr, mds, nfs and rgw keep apart unless a cluster says: Required, Preferred, Spread or Off. The default is each daemon's own.")
	flag.StringVar(&options.AntiAffinity.TopologyKey, "anti-affinity-topology-key", "",
		"The node label that they keep apart by unless a cluster says. The default is each daemon's own.")
	flag.StringVar(&options.MetricsAddress, "metrics-bind-address", ":8080", "Where to serve /metrics; 0 turns it off.")
	flag.StringVar(&options.ProbeAddress, "health-probe-bind-address", ":8081", "Where to serve /healthz and /readyz; 0 turns them off.")
	flag.StringVar(&options.LeaderElectionNamespace, "leader-election-namespace", "",
		"The namespace of the lease. The default is the pod's, or that of the kubeconfig context.")
	flag.DurationVar(&options.LeaseDuration, "leader-elect-lease-duration", controllers.DefaultLeaseDuration, "How long a standby waits for a leader that has died.")
	flag.StringVar(&options.ControllerID, "controller-id", "",
		"Manage only the clusters whose annotation "+ocsv1.AnnotationControllerID+" has this value. The default is those without it.")
	flag.StringVar(&options.WebhookAddress, "webhook-bind-address", "0", "Where to serve the validating webhook, such as :9443; 0 turns it off.")
	flag.StringVar(&options.WebhookCertDir, "webhook-cert-dir", "", "The folder of the webhook's tls.crt and tls.key. The default is k8s-webhook-server/serving-certs in the temporary folder.")
	elect := flag.Bool("leader-elect", true, "Work only while holding the lease, so that several copies can run.")
	showVersion := flag.Bool("version", false, "Print the version.")
	var logging zap.Options
	logging.BindFlags(flag.CommandLine)
	flag.Parse()
	ctrl.SetLogger(zap.New(zap.UseFlagOptions(&logging)))
	klog.SetLogger(ctrl.Log.WithName("client"))

	switch {
	case *showVersion:
		_, err := fmt.Println("roost-operator version", version.String())
		return err
	case flag.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flag.Arg(0))
	case options.CephImage == "":
		return errors.New("--ceph-image must not be empty")
	}
	restConfig, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	if !*elect {
		options.LeaderElectionNamespace = ""
	} else if options.LeaderElectionNamespace == "" {
		if options.LeaderElectionNamespace, err = ownNamespace(); err != nil {
			return err
		}
	}
	ctrl.Log.Info("Starting Roost", "version", version.String(), "cephImage", options.CephImage)
	return controllers.Run(ctrl.SetupSignalHandler(), restConfig, options)
}

func ownNamespace() (string, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = flag.Lookup(config.KubeconfigFlagName).Value.String()
	namespace, _, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{}).Namespace()
	return namespace, err
}
