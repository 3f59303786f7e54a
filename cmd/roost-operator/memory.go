package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/roost-operator/roost/controllers"
)

// gcPercent lets garbage grow to less than Go's default does. The operator is mostly idle, and its memory is taken all the time.
const gcPercent = 50

func saveMemory(options controllers.Options) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if options.ProfileAddress == "0" {
		runtime.MemProfileRate = 0
	}
}
