package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// fewestThreads gives the collector one of its own. With fewer, it makes the matches do its work.
	fewestThreads = 4
	// A server is busy once it holds busyMemory. It may then gather up to mostGarbage between collections.
	busyMemory  = 24 << 20
	mostGarbage = 512 << 20
)

// tuneCollector spends memory on rarer collections, which are what close a busy server's rounds late,
// until the context ends. Whatever the operator has set is left alone.
func tuneCollector(ctx context.Context) {
	if os.Getenv("GOMAXPROCS") == "" && runtime.NumCPU() < fewestThreads {
		runtime.GOMAXPROCS(fewestThreads)
	}
	if os.Getenv("GOGC") != "" {
		return
	}
	held := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	for looks, percent := time.Tick(time.Second), 100; ; {
		select {
		case <-looks:
		case <-ctx.Done():
			return
		}
		metrics.Read(held)
		if wanted := garbagePercent(held[0].Value.Uint64() + held[1].Value.Uint64()); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}
}

// garbagePercent is GOGC for a server that holds so many bytes. It is never under Go's own 100.
func garbagePercent(held uint64) int {
	if held < busyMemory {
		return 100
	}
	return int(min(max(100*mostGarbage/held, 100), 400))
}
