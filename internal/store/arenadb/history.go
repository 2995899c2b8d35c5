package arenadb

import (
	"context"
	"maps"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

// file notes on each person's seat what a finished match was to them, so that a history is read from one index.
func file(t *store.Tx, id string, m *match.Match) {
	setup := m.Setup()
	for seat, c := range setup.Contestants {
		if !c.IsPerson() {
			continue
		}
		l := arena.Listing{Options: setup.Rules, Repeats: setup.Repeats, Result: *m.Result(), Seat: play.Seat(seat), Alone: !setup.Duel()}
		if !l.Alone {
			l.Opponent = setup.Contestants[l.Seat.Other()]
		}
		rung := ""
		if l.BeatsRung() {
			rung = l.Opponent.Level
		}
		t.Exec("UPDATE seats SET category = $3, outcome = $4, rung = $5 WHERE match_id = $1 AND seat = $2", id, seat, l.Category(), l.Outcome(), rung)
	}
}

// passing selects the finished matches of player $1 that pass an [arena.Filter] of two categories, $2 and $3, and an outcome, $4.
const passing = `FROM seats WHERE player_id = $1 AND category NOT IN ('', 'race')
	AND ($2 = '' OR category IN ($2, $3)) AND ($4 = '' OR outcome = $4)`

// CountFinished counts a player's finished matches that pass a filter.
func (s Store) CountFinished(ctx context.Context, player string, f arena.Filter) (count int, err error) {
	err = s.Row(ctx, "SELECT count(*) "+passing, player, f.Kind, f.Also(), f.Outcome).Scan(&count)
	return count, err
}

// FinishedMatches lists some of those, newest first.
func (s Store) FinishedMatches(ctx context.Context, player string, f arena.Filter, skip, limit int) ([]arena.Listing, error) {
	return s.list(ctx, "(SELECT * "+passing+" ORDER BY created_at DESC LIMIT $5 OFFSET $6)", "ORDER BY mine.created_at DESC",
		player, f.Kind, f.Also(), f.Outcome, limit, skip)
}

// RungsBeaten gives, by level, the match in which a player first beat it.
func (s Store) RungsBeaten(ctx context.Context, player string) (map[string]string, error) {
	first, err := store.CollectMap(ctx, s.DB, store.Pair[string, string], `
		SELECT rung, (SELECT match_id FROM seats WHERE player_id = $1 AND created_at = firsts.won_at AND rung = firsts.rung LIMIT 1)
		FROM (SELECT rung, min(created_at) AS won_at FROM seats WHERE player_id = $1 AND rung <> '' GROUP BY rung) firsts`, player)
	maps.DeleteFunc(first, func(level, _ string) bool { return cpu.Height(level) < 0 })
	return first, err
}
