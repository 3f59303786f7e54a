package main

import (
	"flag"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/controllers"
)

func parse(args ...string) (options controllers.Options, err error) {
	flag.CommandLine = flag.NewFlagSet("", flag.ContinueOnError)
	flag.CommandLine.SetOutput(io.Discard)
	bindFlags(&options)
	if err = flag.CommandLine.Parse(args); err == nil {
		err = chooseMetrics(&options)
	}
	return options, err
}

func TestListsAreTakenAsTheyAreTyped(t *testing.T) {
	options, err := parse("--watch-namespaces= a, b,", "--monitoring=", "--monitoring-labels=release = main,")
	require.NoError(t, err)
	require.Equal(t, []string{"a", "b"}, options.WatchNamespaces)
	require.Equal(t, map[string]string{"release": "main"}, options.MonitoringLabels)
	require.True(t, options.Monitoring)
	for argument, says := range map[string]string{
		"--watch-namespaces=,":              "name a namespace",
		"--monitoring=off":                  "true or false",
		"--monitoring-labels=release: main": "key=value",
	} {
		_, err := parse(argument)
		require.ErrorContains(t, err, says)
	}
}

func TestMetricsArePlainOnlyOnRequest(t *testing.T) {
	for argument, want := range map[string][2]string{
		"--monitoring":                    {"", ":8443"},
		"--metrics-bind-address=:8080":    {":8080", ""},
		"--metrics-bind-address=0":        {"0", ""},
		"--secure-metrics-bind-address=0": {"", "0"},
	} {
		options, err := parse(argument)
		require.NoError(t, err)
		require.Equal(t, want, [2]string{options.MetricsAddress, options.SecureMetricsAddress}, argument)
	}
	_, err := parse("--metrics-bind-address=:8080", "--secure-metrics-bind-address=:8443")
	require.ErrorContains(t, err, "not both")
}
