package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/cli"
	"github.com/wordhall/wordhall/internal/store/accountdb"
)

// BenchmarkCluesImport imports 600,000 rows while players enrol through a second
// connection, as they would on a running server. It reports all the memory that
// the program has taken from the system, and the longest that a player waited.
func BenchmarkCluesImport(b *testing.B) {
	file := writeClueTable(b, 600_000)
	var longest time.Duration
	for b.Loop() {
		dir := b.TempDir()
		db, err := app.OpenStore(b.Context(), dir, "")
		if err != nil {
			b.Fatal(err)
		}
		status := make(chan int, 1)
		go func() {
			status <- cli.Run(b.Context(), []string{"clues", "import", file, "--data-dir", dir}, nil, io.Discard, os.Stderr)
		}()
		for ; len(status) == 0; time.Sleep(50 * time.Millisecond) {
			began := time.Now()
			if _, _, err := account.NewRegister(accountdb.New(db)).Enrol(b.Context(), netip.IPv6Loopback(), ""); err != nil {
				b.Error(err)
			}
			longest = max(longest, time.Since(began))
		}
		if err := db.Close(); err != nil || <-status != 0 {
			b.Fatal("the import failed", err)
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	b.ReportMetric(longest.Seconds(), "s-waited")
}

func writeClueTable(b *testing.B, rows int) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "clues.csv"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	table := bufio.NewWriter(file)
	fmt.Fprintln(table, "rowid,clue,answer,definition,puzzle_name")
	for i := range rows {
		fmt.Fprintf(table, "%d,\"Horse number %d, led astray, pulls a farm wagon (4,5)\",CART HORSE,pulls a farm wagon,Puzzle %d\n", i, i, i/30)
	}
	if err := table.Flush(); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}
