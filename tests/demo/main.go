// Command demo runs the demo's scenario on a local control plane. Run it with "make demo".
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scenario"
)

func main() {
	keep := flag.Bool("keep", false, "stay up until interrupted")
	flag.Parse()
	if err := run(*keep); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(keep bool) (err error) {
	// SIGPIPE too, so that "make demo | head" leaves nothing running.
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP,
		syscall.SIGPIPE)
	defer cancel()

	fmt.Println(
		"==> Starting etcd, kube-apiserver, kube-controller-manager, kube-scheduler, kwok and Roost on loopback",
	)
	stage, err := scenario.Start(ctx)
	if err != nil {
		return err
	}
	ctx, stopStandIn := context.WithCancel(ctx)
	defer func() {
		stopStandIn()
		fmt.Println("\n==> Cleaning up")
		err = errors.Join(err, stage.Stop())
	}()

	fmt.Println("==> Adding nodes in three zones. A stand-in plays Rook's part: no Ceph runs")
	err = stage.Prepare(ctx, fixture.Namespace, scenario.Nodes(), func(err error) {
		if !apierrors.IsConflict(err) {
			fmt.Fprintln(os.Stderr, "stand-in for Rook:", err)
		}
	})
	if err == nil {
		err = stage.Play(ctx, os.Stdout)
	}
	if err == nil && keep {
		fmt.Printf("\n==> Staying up until Ctrl-C. In another terminal:\n\n    export KUBECONFIG=%s PATH=%s:%s:$PATH\n"+
			"    kubectl -n %s get storageclusters,pods\n    roost check\n    curl -s %s | grep roost_\n\nThe logs "+
			"are in %s.\n",
			stage.Kubeconfig, cluster.Path("bin"), cluster.Path(".cache", "bin"), fixture.Namespace,
			stage.Operator.MetricsURL(), stage.Dir)
		<-ctx.Done()
	}
	return err
}
