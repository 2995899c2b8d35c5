//go:build unix

package accountdb_test

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
)

// fiveThousandMatches copies one real match for ADA, leaving RIVAL a seat in every fifth, and adds years of the daily games.
const fiveThousandMatches = `
	CREATE TEMP TABLE numbers AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 20000) SELECT n, hex(randomblob(13)) AS id FROM c;
	CREATE TEMP TABLE copies AS SELECT * FROM numbers WHERE n < 5000 ORDER BY id;
	INSERT INTO matches (id, log_version, options, seed, round, ending, winner, created_at)
		SELECT copies.id, log_version, options, seed, round, ending, winner, n FROM copies, matches;
	INSERT INTO seats (match_id, seat, player_id, level, score, created_at)
		SELECT id, seat, iif(seat = 0 OR n % 5 = 0, player_id, NULL), level, score, n FROM copies CROSS JOIN seats;
	INSERT INTO events SELECT id, seq, event FROM copies CROSS JOIN events;
	INSERT INTO rounds SELECT id, number, kind, record FROM copies CROSS JOIN rounds;
	INSERT INTO rating_changes SELECT id, 0, 'ADA', 1500, 1510, n, n FROM copies WHERE n % 5 = 0;
	INSERT INTO seen SELECT 'ADA', 'conundrum', id, n FROM copies;
	INSERT INTO met_words SELECT 'ADA', 'arena', id, 'missed', id, 1, '', n FROM numbers;
	INSERT INTO fives_games (id, player_id, kind, day, word, guesses, hard, attempts, difficulty, tier, skill, played_at)
		SELECT id, 'ADA', 'daily', iif(n < 1000, n, 0), substr(id, 1, 5), 'crane', FALSE, 3, 4, 2, 0, n FROM numbers WHERE n < 3000;
	INSERT INTO cryptic_results SELECT 'ADA', n, id, TRUE, 0, 0, 9, TRUE, 1, n FROM numbers WHERE n < 1000;`

func writeFiveThousandMatches(b *testing.B) (path string) {
	ctx, path := b.Context(), filepath.Join(b.TempDir(), "wordhall.db")
	db, err := store.OpenSQLite(ctx, path)
	if err != nil {
		b.Fatal(err)
	}
	err = errors.Join(arenatest.Enrol(ctx, db, "ADA"), arenatest.Enrol(ctx, db, "RIVAL"),
		arenatest.Solved(arenatest.Rated, "long", "ADA", "RIVAL").Store(ctx, db), db.Close())
	raw, _ := sql.Open("sqlite", path+"?_pragma=journal_mode(OFF)")
	_, failed := raw.Exec(fiveThousandMatches)
	if err = errors.Join(err, failed, raw.Close()); err != nil {
		b.Fatal(err)
	}
	return path
}

func openCopy(b *testing.B, path string) *store.DB {
	folder := b.TempDir()
	err := os.CopyFS(folder, os.DirFS(filepath.Dir(path)))
	db, failed := store.OpenSQLite(b.Context(), filepath.Join(folder, "wordhall.db"))
	if err = errors.Join(err, failed); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = db.Close() })
	return db
}

// processorTime is what the process has used. Unlike the clock, it does not depend on what else the machine is doing.
func processorTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// meanwhile calls sample every few milliseconds until the work is done.
func meanwhile(b *testing.B, sample func(), work func() error) {
	ctx, stop := context.WithCancel(b.Context())
	var sampling sync.WaitGroup
	sampling.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
			sample()
		}
	})
	b.StartTimer()
	err := work()
	b.StopTimer()
	stop()
	if sampling.Wait(); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkFiveThousandMatches(b *testing.B) {
	path := writeFiveThousandMatches(b)
	b.Run("delete", func(b *testing.B) {
		benchmarkRemoval(b, path, func(db *store.DB) error { return accountdb.New(db).DeletePlayer(b.Context(), "ADA") })
	})
	b.Run("merge", func(b *testing.B) {
		benchmarkRemoval(b, path, func(db *store.DB) error {
			signIn(b, db, "ada@example.org", "")
			signIn(b, db, "ada@example.org", "ADA")
			return nil
		})
	})
	b.Run("export", func(b *testing.B) { benchmarkExport(b, path) })
}

// benchmarkRemoval reports the longest that another write waited, and the most processor time used during one wait.
func benchmarkRemoval(b *testing.B, path string, begin func(*store.DB) error) {
	var longest, dearest time.Duration
	for range b.N {
		b.StopTimer()
		db := openCopy(b, path)
		meanwhile(b, func() {
			began, used := time.Now(), processorTime()
			if err := db.SetFact(b.Context(), "bystander", began.String()); err != nil {
				b.Error(err)
			}
			longest, dearest = max(longest, time.Since(began)), max(dearest, processorTime()-used)
		}, func() error { return errors.Join(begin(db), accountdb.New(db).FinishRemovals(b.Context())) })
	}
	b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
	b.ReportMetric(dearest.Seconds()*1000, "longest-wait-cpu-ms")
}

func benchmarkExport(b *testing.B, path string) {
	b.StopTimer()
	db := openCopy(b, path)
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	rest, peak := memory.HeapInuse, memory.HeapInuse
	for range b.N {
		meanwhile(b, func() {
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.HeapInuse)
		}, func() error { return accountdb.New(db).ExportPlayer(b.Context(), "ADA", io.Discard) })
	}
	b.ReportMetric(float64(peak-rest)/1e6, "MB-above-rest")
}
