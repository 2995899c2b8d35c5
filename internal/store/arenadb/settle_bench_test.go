package arenadb_test

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/lobbydb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// BenchmarkThreeThousandRatedMatchesAtOnce is what it costs the one writer to pair that many matches, and then to settle them.
func BenchmarkThreeThousandRatedMatchesAtOnce(b *testing.B) {
	const matches = 3000
	db, ctx := storetest.Open(b), b.Context()
	together := func(do func(i int, winner, loser string) error) time.Duration {
		began := time.Now()
		var running sync.WaitGroup
		for i := range matches {
			running.Go(func() {
				if err := do(i, fmt.Sprintf("%x", sha256.Sum224(fmt.Append(nil, i)))[:26], fmt.Sprintf("%x", sha256.Sum224(fmt.Append(nil, -i-1)))[:26]); err != nil {
					b.Error(err)
				}
			})
		}
		running.Wait()
		return time.Since(began)
	}
	together(func(_ int, winner, loser string) error {
		return errors.Join(arenatest.Enrol(ctx, db, winner), arenatest.Enrol(ctx, db, loser))
	})
	game := arenatest.Solved(arenatest.Rated, "settled", "", "")
	ending := game.Events[len(game.Events)-1:]
	var pairing, settling time.Duration
	for b.Loop() {
		now, ids := time.Now(), make([]string, matches)
		pairing += together(func(i int, winner, loser string) error {
			ids[i] = rand.Text()
			c := api.Challenge{ID: ids[i], Code: ids[i], From: api.Person{ID: winner}, Posted: now}
			c.Audience, c.Options = api.Public, arena.Options(arenatest.Rated)
			setup := arena.Stored(match.Setup{Rules: arenatest.Rated, Contestants: play.Contestants{{Player: winner}, {Player: loser}}})
			return errors.Join(lobbydb.New(db).PostChallenge(ctx, c, now.Add(time.Hour)),
				lobbydb.New(db).Pair(ctx, lobby.Pairing{Challenge: c, Acceptor: loser, Match: ids[i], Setup: setup}, now))
		})
		settling += together(func(i int, _, _ string) error {
			return arenadb.New(db).Record(ctx, arenatest.Change(ids[i], game.Match, ending))
		})
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(pairing.Seconds()*1000/float64(b.N*matches), "ms/pairing")
	b.ReportMetric(settling.Seconds()*1000/float64(b.N*matches), "ms/settling")
}
