package trainingdb

import (
	"fmt"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

// Follow notes each round of an Arena match as it is revealed, in at most two statements however many play.
func Follow(t *store.Tx, change play.Change) {
	game, ours := change.Game.(*arena.Game)
	if !ours {
		return
	}
	for _, logged := range change.Events {
		if e := logged.Data.(*match.Event); e.Best != nil {
			p, r := played{change.Match, game.Match.Setup(), time.Now()}, game.Match.Revealed()[e.Round-1]
			p.addShares(t, r)
			p.addMisses(t, r)
		}
	}
}

// played is a match at some time. Its rows go to whoever holds each seat now, after any sign-in or deletion.
type played struct {
	id    string
	setup match.Setup
	at    time.Time
}

// people lists the seats that are trained. At a shared screen nobody can say which is the player's.
func (p played) people() (seats []int) {
	for seat, c := range p.setup.Contestants {
		if c.IsPerson() && !p.setup.Shared() {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (p played) addShares(t *store.Tx, rounds ...*match.Round) {
	var rows [][]any
	for _, seat := range p.people() {
		for _, kind := range training.Kinds {
			var sum training.Share
			for _, r := range rounds {
				if r.Kind == kind {
					sum = sum.Plus(training.ShareOf(r, r.Verdicts[seat]))
				}
			}
			if sum.Available > 0 && training.Measures(p.setup) {
				rows = append(rows, []any{seat, string(kind), sum.Rounds, sum.Worth, sum.Available})
			}
		}
	}
	// The start of a random id is enough to keep a guest's sums apart from their account's.
	execWith(t, "shares (seat, kind, rounds, worth, available)", rows, `
		INSERT INTO training_days AS old (player_id, day, kind, earned_as, rounds, worth, available)
		SELECT player_id, $2, kind, substr(player_id, 1, 8), sum(rounds), sum(worth), sum(available) FROM shares JOIN seats USING (seat)
		WHERE match_id = $1 AND player_id IS NOT NULL GROUP BY player_id, kind ORDER BY player_id, kind
		ON CONFLICT (player_id, day, kind, earned_as) DO UPDATE
		SET rounds = old.rounds + excluded.rounds, worth = old.worth + excluded.worth, available = old.available + excluded.available`,
		p.id, int(daily.Of(p.at.UTC())))
}

// addMisses makes each missed card due at once, however well it was thought to be known.
func (p played) addMisses(t *store.Tx, r *match.Round) {
	var rows [][]any
	for _, seat := range p.people() {
		if card, missed := training.Missed(p.setup.Rules, r, r.Verdicts[seat]); missed {
			rows = append(rows, []any{seat, card.Item(), store.JSON(card)})
		}
	}
	execWith(t, "misses (seat, item, record)", rows, `
		INSERT INTO training_cards (player_id, kind, item, record, trained, streak, due_at)
		SELECT player_id, $2, item, min(record), 0, 0, $3 FROM misses JOIN seats USING (seat)
		WHERE match_id = $1 AND player_id IS NOT NULL GROUP BY player_id, item ORDER BY player_id
		ON CONFLICT (player_id, kind, item) DO UPDATE SET record = excluded.record, streak = 0, due_at = excluded.due_at`,
		p.id, string(r.Kind), p.at.UnixMilli())
}

// execWith runs a statement that reads a table of rows, each of ints and strings, unless there are none.
func execWith(t *store.Tx, table string, rows [][]any, statement string, args ...any) {
	var tuples []string
	for _, row := range rows {
		var cells []string
		for _, cell := range row {
			kind := "TEXT"
			if _, isNumber := cell.(int); isNumber {
				kind = "INTEGER"
			}
			args = append(args, cell)
			cells = append(cells, fmt.Sprintf("CAST($%d AS %s)", len(args), kind))
		}
		tuples = append(tuples, "("+strings.Join(cells, ", ")+")")
	}
	if len(tuples) > 0 {
		t.Exec("WITH "+table+" AS (VALUES "+strings.Join(tuples, ", ")+")"+statement, args...)
	}
}
