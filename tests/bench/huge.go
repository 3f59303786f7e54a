package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

const hugeNodes, hugeOSDsInZone = 300, 334

// nineFields is a merge patch that restarts every daemon. Its failure domain is held.
func nineFields(round int) []byte {
	patch, _ := yaml.YAMLToJSON(fmt.Appendf(nil, `{spec: {failureDomain: host, logCollector: {periodicity: weekly},
	  placement: {mon: %[1]s, mgr: %[1]s, osd: %[1]s, mds: %[1]s},
	  resources: {mon: %[2]s, mgr: %[2]s, rgw: %[2]s}}}`,
		fmt.Sprintf(`{tolerations: [{key: round-%d, operator: Exists}]}`, round), `{requests: {cpu: 1100m}}`))
	return patch
}

func (b *bench) plan(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "roost-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the system clears its temporary directory too
	live, edit := filepath.Join(dir, "live.json"), filepath.Join(dir, "edit.json")
	objects, err := input{"json", true}.content(hugeNodes, hugeOSDsInZone)
	before, unencoded := json.Marshal(fixture.Cluster(everyFeature(hugeOSDsInZone)))
	after, unpatched := jsonpatch.MergePatch(before, nineFields(0))
	err = errors.Join(err, unencoded, unpatched, os.WriteFile(live, objects, 0o600), os.WriteFile(edit, after, 0o600))
	var checks, plans []time.Duration
	for i := 0; i < 5 && err == nil; i++ {
		checking, checkErr := timeRoost(ctx, 0, "check", "-f", live)
		planning, planErr := timeRoost(ctx, 1, "plan", "-f", edit, "--against", live)
		checks, plans, err = append(checks, checking), append(plans, planning), errors.Join(checkErr, planErr)
	}
	if err != nil {
		return err
	}
	times := ratio(median(plans), median(checks))
	b.compare("roost plan of nine fields, 300 nodes and 1002 OSDs", "4 x check", times <= 4,
		"%.2f s, check %.2f s: %.2f x", median(plans).Seconds(), median(checks).Seconds(), times)
	return nil
}

// timeRoost fails unless the CLI exits with this status.
func timeRoost(ctx context.Context, status int, args ...string) (time.Duration, error) {
	start := time.Now()
	command := exec.CommandContext(ctx, cluster.Path("bin", "roost"), args...)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status {
		return 0, errors.Join(err, fmt.Errorf("roost %s did not exit with %d: %s", args[0], status, output))
	}
	return time.Since(start), nil
}

// hugeNeighbour times the edits of a small cluster, each right after an edit of a huge one.
func (b *bench) hugeNeighbour(ctx context.Context) error {
	return b.onStorage(ctx, setup{nodes: hugeNodes}, func(r *rig) error {
		const namespace = "huge"
		huge, daemons := fixture.Cluster(everyFeature(hugeOSDsInZone)), runningScene(hugeNodes, hugeOSDsInZone)
		huge.SetNamespace(namespace)
		for i := range daemons.Pods {
			daemons.Pods[i].Namespace = namespace
		}
		for i := range daemons.Volumes {
			daemons.Volumes[i].Name = namespace + "-" + daemons.Volumes[i].Name
			daemons.Volumes[i].Spec.ClaimRef.Namespace = namespace
		}
		err := errors.Join(r.addNamespace(ctx, namespace), r.startDaemons(ctx, daemons), r.Client.Create(ctx, huge),
			r.finishRollout(ctx, namespace))
		if err != nil {
			return err
		}
		small, err := r.newEditor(ctx, fixture.Namespace)
		if err != nil {
			return err
		}
		defer small.changes.Stop()
		var alone, beside []time.Duration
		for round := 0; round < 10 && err == nil; round++ {
			_, unsettled := r.settle(ctx)
			quiet, quietErr := small.edit(ctx)
			unpatched := r.mergePatch(ctx, storageIn(namespace), "%s", nineFields(round))
			busy, busyErr := small.edit(ctx)
			alone, beside = append(alone, quiet), append(beside, busy)
			err = errors.Join(unsettled, quietErr, unpatched, busyErr)
		}
		if err == nil {
			b.compare("An edit beside one of a cluster with 1002 OSDs", "1 s more",
				slices.Max(beside)-median(alone) <= time.Second, "%.0f ms, %.0f ms at most; alone %.0f ms",
				ms(median(beside)), ms(slices.Max(beside)), ms(median(alone)))
		}
		return err
	})
}
