package matchdb_test

import (
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
	"github.com/wordhall/wordhall/internal/store/trainingdb"
)

// contested plays a rated match as the load test does: both find a longest word, and miss each target and the conundrum.
func contested(n int, players [2]string) *arenatest.Game {
	g, random := arenatest.Begin(arenatest.Rated, play.Seed(fmt.Sprint(n)), players[0], players[1]), mathrand.New(mathrand.NewPCG(uint64(n), 0))
	for answered := 0; g.Result() == nil; {
		if r := g.View(match.Champion).Round; g.Phase() == match.Playing && answered < r.Number {
			answered = r.Number
			for seat := range play.Seat(min(r.Number, 2)) { // one sits out the first round, or every match would be tied
				var text string
				if r.Kind == numbers.Code {
					text = fmt.Sprintf("%d * %d + %d", r.Tiles[seat], r.Tiles[2], r.Tiles[3])
				} else if longest := letters.Consult(lexicon.Builtin(lexicon.UK), r.Rack).Longest; len(longest) > 0 {
					text = longest[random.IntN(len(longest))]
				}
				g.Move(seat, match.Move{Type: match.Draft, Lines: []string{text}}, 0)
				g.Move(seat, match.Move{Type: match.Submit, Text: text}, play.Millis(random.IntN(12_000)))
			}
		} else if g.Phase() == match.Revealing {
			g.Move(match.Champion, match.Move{Type: match.Next}, play.Millis(random.IntN(2000)))
			g.Move(match.Challenger, match.Move{Type: match.Next}, play.Millis(random.IntN(2000)))
		}
		if due, waits := g.Deadline(); waits {
			g.Events = append(g.Events, g.Tick(due)...)
		}
	}
	return g
}

// BenchmarkFinishedMatch reports the growth of the whole file, with two new players for each match and among twenty regulars.
// The time is that of compacting a hundred matches.
func BenchmarkFinishedMatch(b *testing.B) {
	const matches = 100
	for name, crowd := range map[string]int{"newcomers": 2 * matches, "regulars": 20} {
		b.Run(name, func(b *testing.B) {
			storetest.Visit(b, filepath.Join(b.TempDir(), "wordhall.db"), func(db *store.DB) {
				ctx, s := b.Context(), matchdb.New(db, arenadb.Follow, trainingdb.Follow)
				size := func() (bytes float64) {
					must.Succeed(b, db.Row(ctx, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&bytes))
					return bytes
				}
				empty, played, players := size(), 0, make([]string, crowd)
				for b.Loop() {
					b.StopTimer()
					for i := 0; i < crowd && (played == 0 || name == "newcomers"); i++ {
						players[i] = rand.Text()
						must.Succeed(b, arenatest.Enrol(ctx, db, players[i]))
					}
					for i := range matches {
						played++
						g := contested(played, [2]string(players[2*i%crowd:]))
						must.Succeed(b, s.CreateMatch(ctx, g.ID, arena.Stored(g.Setup())))
						must.Succeed(b, s.Record(ctx, arenatest.Change(g.ID, g.Match, g.Events)))
					}
					b.StartTimer()
					must.Succeed(b, s.Compact(ctx))
				}
				b.ReportMetric((size()-empty)/float64(played), "bytes/match")
			})
		})
	}
}
