// Command roost shows what Roost makes of a StorageCluster. Named kubectl-roost, it is a kubectl plugin.
package main

import (
	"context"
	"os"

	_ "k8s.io/client-go/plugin/pkg/client/auth"

	"github.com/roost-operator/roost/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args, os.Stdin, os.Stdout, os.Stderr))
}
