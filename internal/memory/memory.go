// Package memory suits Go's collector to a process that is mostly idle, and then has someone waiting for it.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// Go lets garbage grow to as much as is in use. For thousands of nodes that is far more than an edit needs,
// so the room here is a quarter of that, and a few MiB.
const (
	basePercent = 25
	extraBytes  = 3 << 20
)

// lull is how long after its last work the process counts as idle.
const lull = 100 * time.Millisecond

var idle atomic.Pointer[time.Timer]

// Tune leaves the collector alone if the environment has settings for it.
func Tune(profiled bool) {
	if !profiled {
		runtime.MemProfileRate = 0
	}
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(2 * basePercent)
		idle.Store(time.AfterFunc(time.Minute, collect))
	}
}

// Busy marks work that someone waits for. Garbage is collected a moment after it is done, so that the next finds room.
func Busy() (done func()) {
	timer := idle.Load()
	if timer == nil {
		return func() {}
	}
	timer.Stop()
	return func() { timer.Reset(lull) }
}

func collect() {
	runtime.GC()
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(basePercent + int(100*extraBytes/live[0].Value.Uint64()))
}
