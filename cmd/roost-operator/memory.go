package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/roost-operator/roost/controllers"
)

// Go lets garbage grow to as much as is in use. For thousands of nodes that is far more than an edit needs,
// so the room here is a fifth of that, and what an edit takes.
const (
	basePercent = 20
	editBytes   = 5 << 20
)

// lull is how long no pass has ended when the operator counts as idle.
const lull = 100 * time.Millisecond

// saveMemory leaves the collector alone if the environment has settings for it.
func saveMemory(options *controllers.Options) {
	if options.ProfileAddress == "0" {
		runtime.MemProfileRate = 0
	}
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(2 * basePercent)
		idle := time.AfterFunc(time.Hour, collect)
		options.AfterPass = func() { idle.Reset(lull) }
	}
}

// collect runs while nobody waits, so that the next edit need not.
func collect() {
	runtime.GC()
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(basePercent + int(100*editBytes/live[0].Value.Uint64()))
}
