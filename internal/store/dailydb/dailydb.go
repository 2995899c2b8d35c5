// Package dailydb keeps each player's tries at the Daily Arena.
package dailydb

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/daily"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crowddb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// Store is this area of a database.
type Store struct{ *store.DB }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{db} }

// BeginTry stores a try with its match, unless the player has one for the day.
func (s Store) BeginTry(ctx context.Context, e daily.Entrant, try daily.Try, setup play.Setup) error {
	return s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, e.Player)
		if t.Text("SELECT match_id FROM arena_dailies WHERE player_id = $1 AND day = $2", e.Player, int(try.Day)) != "" {
			return
		}
		matchdb.Create(t, try.Match, setup)
		counted := crowddb.Join(t, "arena "+try.Day.String(), e.Source)
		t.Exec("INSERT INTO arena_dailies (player_id, day, match_id, on_day, counted, round_at) VALUES ($1, $2, $3, $4, $5, $6)",
			e.Player, int(try.Day), try.Match, store.OneIf(try.OnDay), store.OneIf(counted), store.Now())
	})
}

// Try has no Match if the player has not begun the day.
func (s Store) Try(ctx context.Context, player string, day calendar.Day) (daily.Try, error) {
	tries, err := s.tries(ctx, "AND day = $2", player, int(day))
	if len(tries) == 0 {
		return daily.Try{Day: day}, err
	}
	return tries[0], err
}

// Tries lists a player's, the earliest day first.
func (s Store) Tries(ctx context.Context, player string) ([]daily.Try, error) {
	return s.tries(ctx, "ORDER BY day", player)
}

func (s Store) tries(ctx context.Context, rest string, args ...any) ([]daily.Try, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, t *daily.Try) error {
		return row.Scan(&t.Day, &t.Match, &t.OnDay, &t.Counted, &t.Finished, &t.Score, store.FromJSON(&t.Points))
	}, "SELECT day, match_id, on_day = 1, counted = 1, score IS NOT NULL, COALESCE(score, 0), points FROM arena_dailies WHERE player_id = $1 "+rest, args...)
}

// RoundAge says how long ago a try's latest round began. It is 0 for a match that is no longer anyone's try.
func (s Store) RoundAge(ctx context.Context, matchID string) (time.Duration, error) {
	var began time.Time
	err := s.Row(ctx, "SELECT round_at FROM arena_dailies WHERE match_id = $1", matchID).Scan(store.FromMillis(&began))
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return time.Since(began), err
}

// Follow notes when each round of a try begins, and its points at the end. The player is always in the first seat.
func Follow(t *store.Tx, change play.Change) {
	game, ours := change.Game.(*arena.Game)
	if !ours || game.Match.Setup().Rules.Daily == "" {
		return
	}
	after := game.Status()
	if after.Round != change.Before.Round {
		t.Exec("UPDATE arena_dailies SET round_at = $2 WHERE match_id = $1", change.Match, store.Now())
	}
	if after.Outcome != nil {
		points := []int{}
		for _, r := range game.Match.Revealed() {
			points = append(points, r.Points[0])
		}
		if t.Exec("UPDATE arena_dailies SET score = $2, points = $3 WHERE match_id = $1 AND score IS NULL", change.Match, after.Scores[0], store.JSON(points)) == 1 {
			count(t, change.Match)
		}
	}
}
