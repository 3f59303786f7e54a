package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/roost-operator/roost/tests/cluster"
)

// Each refusal must come within these.
const (
	memoryCap = 1024 * mib
	timeCap   = 10 * time.Second
)

// excess is input that is far over a limit, with a part of the answer that it must get.
type excess struct {
	what, answer string
	input        io.Reader
}

func excesses(hugeFile io.Reader) []excess {
	storage := func(spec string) io.Reader {
		return strings.NewReader(
			"apiVersion: ocs.openshift.io/v1\nkind: StorageCluster\nmetadata: {name: storage}\nspec: " + spec,
		)
	}
	many := func(n int, format string) string {
		var items []string
		for i := range n {
			items = append(items, fmt.Sprintf(format, i))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	const claim = `dataPVCTemplate: {spec: {storageClassName: block, accessModes: [ReadWriteOnce], volumeMode: ` +
		`Block, resources: {requests: {storage: 1Ti}}}}`
	const oneSet = `storageDeviceSets: [{name: data, count: 1, ` + claim + `}]`
	terms := func(key string) string {
		return `{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: ` +
			many(60, `{matchExpressions: [{key: `+key+`%d, operator: Exists}]}`) + `}}}`
	}
	nested := "{a0: &a0 [x, x, x, x, x, x, x, x, x, x]"
	for i := range 12 {
		nested += fmt.Sprintf(", a%d: &a%[1]d [%s]", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
	}
	return []excess{
		{
			"10,000 device sets", "LimitExceeded",
			storage(`{storageDeviceSets: ` + many(10_000, `{name: set%d, count: 1, `+claim+`}`) + `}`),
		},
		{
			"100,000 tolerations", "LimitExceeded",
			storage(`{` + oneSet + `, placement: {all: {tolerations: ` + many(100_000, `{key: k%d, operator: Exists}`) +
				`}}}`),
		},
		{
			"60 x 60 x 60 affinity terms", "LimitExceeded",
			storage(`{storageDeviceSets: [{name: data, count: 1, placement: ` + terms("c") + `, ` + claim +
				`}], placement: {all: ` +
				terms("a") + `, osd: ` + terms("b") + `}}`),
		},
		{"aliases for 10^13 values", "alias", storage(nested + "}")},
		{
			"aliases for 10 GB of text", "alias",
			storage(`{a: &a ` + strings.Repeat("x", mib) + `, b: [` + strings.Repeat("*a, ", 10_000) + `]}`),
		},
		{"a file of 8 GiB", "over the limit", hugeFile},
		{"a pipe that does not end", "over the limit", endless{}},
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte("# ...\n"), len(p)/6+1)), nil
}

func (b *bench) limits(ctx context.Context) error {
	huge, err := os.CreateTemp("", "roost-bench-*.yaml")
	if err != nil {
		return err
	}
	defer huge.Close()
	if err := huge.Truncate(8 << 30); err != nil {
		return err
	}
	for _, e := range excesses(huge) {
		path := "-"
		if e.input == huge {
			path = huge.Name()
		}
		capped, cancel := context.WithTimeout(ctx, timeCap)
		command := exec.CommandContext(capped, "sh", "-c", fmt.Sprintf(`ulimit -d %d && exec "$@"`, memoryCap>>10),
			"sh", cluster.Path("bin", "roost"), "check", "-f", path)
		command.Stdin = e.input
		start := time.Now()
		output, err := command.CombinedOutput()
		refused := err != nil && capped.Err() == nil && bytes.Contains(output, []byte(e.answer)) &&
			!bytes.Contains(output, []byte("goroutine "))
		cancel()
		b.compare("Refusing "+e.what, fmt.Sprintf("%s and %d MiB", timeCap, memoryCap/mib), refused, "%.2f s",
			time.Since(start).Seconds())
		if !refused {
			b.note("  its answer", "%.100q", output)
		}
	}
	return os.Remove(huge.Name())
}
