//go:build browser

// Package browser tries the page of "roost explain -o html" in headless Chromium.
package browser

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/tests/fixture"
)

var screenshot = flag.String("screenshot", "", "where to save a picture of the samples' page")

type tab struct {
	*testing.T
	ctx context.Context
}

// open explains these objects and files, and loads the page.
func open(t *testing.T, objects []any, files ...string) tab {
	t.Helper()
	input, err := json.Marshal(objects)
	require.NoError(t, err)
	args := []string{"roost", "explain", "-o", "html", "-f", "-"}
	for _, file := range files {
		args = append(args, "-f", file)
	}
	var html, messages bytes.Buffer
	require.Less(t, cli.Run(t.Context(), args, bytes.NewReader(input), &html, &messages), 2, messages.String())
	path := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(path, html.Bytes(), 0o600))

	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	require.NoError(t, err)
	// chromedp turns the sandbox off only for root, who cannot start Chromium with it.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.WindowSize(1360, 860),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := tab{t, ctx}
	run(p, chromedp.Navigate("file://"+path))
	require.NotEmpty(t, p.text("#summary"), "the script has not run")
	return p
}

func run[T any](p tab, action chromedp.Action[T]) T {
	p.Helper()
	result, err := chromedp.Run(p.ctx, action)
	require.NoError(p, err)
	return result
}

func (p tab) text(selector string) string {
	p.Helper()
	return run(p, chromedp.Evaluate[string](fmt.Sprintf("document.querySelector(%q).innerText", selector)))
}

func (p tab) count(selector string) int {
	p.Helper()
	return run(p, chromedp.Evaluate[int](fmt.Sprintf("document.querySelectorAll(%q).length", selector)))
}

func (p tab) click(selector string) {
	p.Helper()
	require.NotZero(p, p.count(selector), selector)
	run(p, chromedp.Click(chromedp.CSS(selector)))
}

func TestAClickShowsRulesAndSources(t *testing.T) {
	p := open(t, []any{}, "../../config/samples/demo.yaml", "../../config/samples/nodes-tainted.yaml")
	require.Equal(t, 3, p.count(".domain"))
	require.Equal(t, 6, p.count(".node"))
	require.Contains(t, p.text("#pending"), "mon#3")
	require.Contains(t, p.text(".node:has(> button .mark.error)"), "worker-5")
	require.Contains(t, p.text("#detail"), "mon needs 3 zones and 2 have a usable node")

	p.click(".node .chip.mon")
	require.Contains(t, p.text("#detail"), "tolerates infra:NoSchedule\nfrom spec.placement.all.tolerations[0]")
	require.Equal(t, 4, p.count(".node.fits"))
	if *screenshot != "" {
		require.NoError(t, os.WriteFile(*screenshot, run(p, chromedp.CaptureScreenshot()), 0o600))
	}

	p.click(".node.out > button")
	require.Contains(t, p.text("#detail"), "No mon: the node has taint gpu=yes:NoSchedule")
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile = `</script><!--<img src=x ` +
		`onerror="document.title='taken'"><script>document.title='taken'</script>{{.}}${1}` + "\u2028&amp;"
	nodes := fixture.ThreeZones()
	nodes[0].Name = hostile
	nodes[0].Labels[corev1.LabelTopologyZone] = hostile
	nodes[0].Labels[hostile] = hostile
	nodes[1].Name = "__proto__"
	nodes[1].Labels[corev1.LabelTopologyZone] = "constructor"
	nodes[2].Spec.Taints = []corev1.Taint{{Key: hostile, Value: hostile, Effect: corev1.TaintEffectNoSchedule}}
	key, err := json.Marshal(hostile)
	require.NoError(t, err)
	p := open(t, []any{fixture.Cluster(`{placement: {` + string(key) + `: {}}}`), nodes[0], nodes[1], nodes[2]})

	const seen = `<img src=x onerror="document.title='taken'">`
	for _, click := range []string{"", "nav .chip.mon", ".node > button"} {
		if click != "" {
			p.click(click)
		}
		require.Contains(t, p.text("#map"), seen)
		require.Contains(t, p.text("#detail"), seen)
		require.Equal(t, []int{0, 2, 3}, []int{p.count("img"), p.count("script"), p.count(".node")})
		require.NotContains(t, p.text("title"), "taken")
	}
}

func TestFiveThousandNodesAreDrawnAFewAtATime(t *testing.T) {
	objects := []any{fixture.Cluster(`{storageDeviceSets: [{count: 333, portable: false}]}`)}
	for i := range 5000 {
		objects = append(objects, fixture.Nodes(fmt.Sprintf("node-%d zone=z%d", i, i%3))[0])
	}
	p := open(t, objects)
	require.Contains(t, p.text("#summary"), "5,000 nodes")
	require.Less(t, p.count("*"), 1000)

	drawn := p.count(".node")
	p.click(".domain > .more")
	require.Greater(t, p.count(".node"), drawn)

	run(p, chromedp.SendKeys(chromedp.CSS("#search"), "node-4999"))
	require.Equal(t, 1, p.count(".node"))
	p.click(".node > button")
	require.Contains(t, p.text("#detail"), "topology.kubernetes.io/zone=z1")
}
