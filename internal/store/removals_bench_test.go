package store_test

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/rating/ratingtest"
	"github.com/wordhall/wordhall/internal/store"
)

// fiveThousandMatches copies one real match for ADA, leaving RIVAL a seat in every fifth, and adds years of the daily games.
const fiveThousandMatches = `
	CREATE TEMP TABLE numbers AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 20000) SELECT n, hex(randomblob(13)) AS id FROM c;
	CREATE TEMP TABLE copies AS SELECT * FROM numbers WHERE n < 5000;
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

func withFiveThousandMatches(b *testing.B) *store.Store {
	ctx, path := b.Context(), filepath.Join(b.TempDir(), "wordhall.db")
	db, err := store.OpenSQLite(ctx, path)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = db.Close() })
	err = errors.Join(ratingtest.Enrol(ctx, db, "ADA"), ratingtest.Enrol(ctx, db, "RIVAL"),
		ratingtest.Solved(ratingtest.Rated, "long", "ADA", "RIVAL").Store(ctx, db))
	raw, _ := sql.Open("sqlite", path+"?_pragma=cache_size(-300000)")
	_, failed := raw.Exec(fiveThousandMatches + "PRAGMA wal_checkpoint(TRUNCATE)")
	if err = errors.Join(err, failed, raw.Close()); err != nil {
		b.Fatal(err)
	}
	return db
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

func BenchmarkRemovingFiveThousandMatches(b *testing.B) {
	for name, begin := range map[string]func(*testing.B, *store.Store) error{
		"delete": func(b *testing.B, db *store.Store) error { return db.DeletePlayer(b.Context(), "ADA") },
		"merge": func(b *testing.B, db *store.Store) error {
			signIn(b, db, "ada@example.org", "")
			signIn(b, db, "ada@example.org", "ADA")
			return nil
		},
	} {
		b.Run(name, func(b *testing.B) {
			var longest, reply time.Duration
			for range b.N {
				b.StopTimer()
				db := withFiveThousandMatches(b)
				meanwhile(b, func() {
					began := time.Now()
					if err := db.SetFact(b.Context(), "bystander", began.String()); err != nil {
						b.Error(err)
					}
					longest = max(longest, time.Since(began))
				}, func() error {
					began := time.Now()
					err := begin(b, db)
					reply = max(reply, time.Since(began))
					return errors.Join(err, db.FinishRemovals(b.Context()))
				})
			}
			b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
			b.ReportMetric(reply.Seconds()*1000, "reply-ms")
		})
	}
}

func BenchmarkExportingFiveThousandMatches(b *testing.B) {
	b.StopTimer()
	db := withFiveThousandMatches(b)
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	rest, peak := memory.HeapInuse, memory.HeapInuse
	for range b.N {
		meanwhile(b, func() {
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.HeapInuse)
		}, func() error { return db.ExportPlayer(b.Context(), "ADA", io.Discard) })
	}
	b.ReportMetric(float64(peak-rest)/1e6, "MB-above-rest")
}
