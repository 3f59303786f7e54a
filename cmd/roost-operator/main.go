// Command roost-operator keeps the Rook resources of every StorageCluster.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"github.com/roost-operator/roost/controllers"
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
	bindFlags(&options)
	elect := flag.Bool("leader-elect", true, "Use leader election, so that several replicas can run.")
	showVersion := flag.Bool("version", false, "Print the version.")
	var logging zap.Options
	logging.BindFlags(flag.CommandLine)
	parseFlags()
	options.CephImage = strings.TrimSpace(options.CephImage)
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
	if err := chooseMetrics(&options); err != nil {
		return err
	}
	restConfig, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	if options.LeaderElectionNamespace == "" {
		if options.LeaderElectionNamespace, err = ownNamespace(); err != nil {
			return err
		}
	}
	options.Namespace = options.LeaderElectionNamespace
	if !*elect {
		options.LeaderElectionNamespace = ""
	}
	ctrl.Log.Info("Starting Roost", "version", version.String(), "cephImage", options.CephImage, "watching",
		cmp.Or(strings.Join(options.WatchNamespaces, ","), "all namespaces"))
	return controllers.Run(ctrl.SetupSignalHandler(), restConfig, options)
}

func ownNamespace() (string, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = flag.Lookup(config.KubeconfigFlagName).Value.String()
	namespace, _, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules,
		&clientcmd.ConfigOverrides{}).Namespace()
	return namespace, err
}
