package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"github.com/roost-operator/roost/tests/cluster"
)

const mib = 1 << 20

// usage is what the kernel says of the operator. Memory is in MiB.
type usage struct {
	cpu       time.Duration
	rss, peak float64
}

func (r *rig) usage() (usage, error) {
	process, err := procfs.NewProc(r.operator.Pid())
	if err != nil {
		return usage{}, err
	}
	stat, noStat := process.Stat()
	status, noStatus := process.NewStatus()
	return usage{
		time.Duration(stat.CPUTime() * float64(time.Second)), float64(status.VmRSS) / mib, float64(status.VmHWM) / mib,
	}, errors.Join(noStat, noStatus)
}

// settle waits until the operator has neither asked nor computed for a while, and returns its requests since the last
// call.
func (r *rig) settle(ctx context.Context) (requests []cluster.Request, err error) {
	const quiet = 600 * time.Millisecond
	var last usage
	since := time.Now()
	err = cluster.Eventually(ctx, func() error {
		more, unread := r.audit.Next()
		now, unknown := r.usage()
		requests = append(requests, more...)
		if len(more) > 0 || now.cpu != last.cpu {
			last, since = now, time.Now()
		}
		if time.Since(since) < quiet {
			return errors.New("the operator does not become idle")
		}
		return errors.Join(unread, unknown)
	})
	return requests, err
}

func writesAmong(requests []cluster.Request) (writes []string) {
	for _, request := range requests {
		if request.IsWrite() {
			writes = append(writes, request.String())
		}
	}
	return writes
}

// series is one scrape.
type series map[string]float64

func (r *rig) scrape(ctx context.Context) (series, error) {
	status, page, err := cluster.Scrape(ctx, r.metrics, r.token, &tls.Config{InsecureSkipVerify: true})
	if err != nil || status != http.StatusOK {
		return nil, errors.Join(err, fmt.Errorf("the scrape ended with status %d", status))
	}
	all := series{}
	for line := range strings.Lines(page) {
		if i := strings.LastIndexByte(line, ' '); line[0] != '#' {
			if all[line[:i]], err = strconv.ParseFloat(strings.TrimSpace(line[i:]), 64); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

// reconciles counts the reconciles so far.
func (r *rig) reconciles(ctx context.Context) (int, error) {
	all, err := r.scrape(ctx)
	return int(all[`controller_runtime_reconcile_time_seconds_count{controller="storagecluster"}`]), err
}

// profile starts to save one of Go's profiles, if the run has a directory for them. The function waits for it.
func (b *bench) profile(ctx context.Context, r *rig, name, query string) func() error {
	if b.profiles == "" {
		return func() error { return nil }
	}
	var saving errgroup.Group
	saving.Go(func() error {
		data, err := cluster.Fetch(ctx, "http://"+r.profiles+"/debug/pprof/"+query)
		return errors.Join(err, os.MkdirAll(b.profiles, 0o750),
			os.WriteFile(filepath.Join(b.profiles, name+".pprof"), []byte(data), 0o600))
	})
	return saving.Wait
}
