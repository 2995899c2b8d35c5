package cli

import "testing"

func TestOnlyABusyServerSpendsMemoryOnRarerCollections(t *testing.T) {
	for megabytes, want := range map[uint64]int{0: 100, 10: 100, 24: 400, 128: 400, 256: 200, 512: 100, 4096: 100} {
		if got := garbagePercent(megabytes << 20); got != want {
			t.Errorf("holding %d MB, GOGC is %d, want %d", megabytes, got, want)
		}
	}
}
