package matchdb

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

var errNotInPlay = errors.New("the match has ended, or is gone")

// CreateMatch adds a match that has not begun.
func (s Store) CreateMatch(ctx context.Context, id string, setup play.Setup) error {
	return s.Write(ctx, func(t *store.Tx) { Create(t, id, setup) })
}

// Create is [Store.CreateMatch] within a write.
func Create(t *store.Tx, id string, setup play.Setup) {
	created := store.Now()
	t.Exec(`
		INSERT INTO matches (id, game, log_version, options, seed, round, created_at, repeats, runs_on)
		VALUES ($1, $2, $3, $4, $5, 0, $6, $7, $8)`,
		id, setup.Game, setup.Version, store.JSON(setup.Rules), string(setup.Seed), created, store.JSON(setup.Deals), store.OneIf(setup.Contestants.BetweenPeople()))
	for seat, c := range setup.Contestants {
		t.Exec("INSERT INTO seats (match_id, seat, player_id, level, score, created_at, name) VALUES ($1, $2, NULLIF($3, ''), $4, 0, $5, $6)",
			id, seat, c.Player, c.Level, created, c.Name)
	}
}

// Record appends a match's latest events, and with them whatever they change in its summary.
func (s Store) Record(ctx context.Context, change play.Change) error {
	return s.Write(ctx, func(t *store.Tx) { s.RecordIn(t, change) })
}

// RecordIn is [Store.Record] within a write.
func (s Store) RecordIn(t *store.Tx, change play.Change) { s.record(t, change, "", errNotInPlay) }

// record fails with the refusal unless the match's row passes the fence, which may read arguments from $5 on.
// The first event goes in by way of that row, since on PostgreSQL a statement costs more to send than to run.
func (s Store) record(t *store.Tx, change play.Change, fence string, refusal error, args ...any) {
	id, before, after := change.Match, change.Before, change.Game.Status()
	for i, e := range change.Events {
		if i > 0 {
			t.Exec("INSERT INTO events (match_id, seq, event) VALUES ($1, $2, $3)", id, e.Seq, store.JSON(e.Data))
			continue
		}
		// A writer that is behind is stopped by the events' key, but an archived match has no events to clash with.
		if t.Exec("INSERT INTO events (match_id, seq, event) SELECT id, $2, $3 FROM matches WHERE id = $1 AND (ending IS NULL OR $4 = 1)"+fence,
			append([]any{id, e.Seq, store.JSON(e.Data), store.OneIf(before.Outcome != nil)}, args...)...) == 0 {
			t.Fail(refusal)
		}
	}
	if after.Round != before.Round {
		t.Exec("UPDATE matches SET round = $2 WHERE id = $1", id, after.Round)
	}
	for seat, score := range after.Scores {
		if seat >= len(before.Scores) || score != before.Scores[seat] {
			t.Exec("UPDATE seats SET score = $3 WHERE match_id = $1 AND seat = $2", id, seat, score)
		}
	}
	if after.Outcome != nil && before.Outcome == nil {
		t.Exec("UPDATE matches SET ending = $2, winner = $3, finished_at = $4 WHERE id = $1",
			id, string(after.Outcome.Ending), int(after.Outcome.Winner), store.Now())
	}
	for _, follow := range s.followers {
		follow(t, change)
	}
}

// Log returns a match's setup and every event, or [play.ErrNoMatch].
func (s Store) Log(ctx context.Context, id string) (play.Log, error) {
	log := play.Log{ID: id}
	err := s.Row(ctx, "SELECT game, log_version, options, seed, repeats FROM matches WHERE id = $1", id).
		Scan(&log.Game, &log.Version, (*[]byte)(&log.Rules), &log.Seed, (*[]byte)(&log.Deals))
	if errors.Is(err, sql.ErrNoRows) {
		return log, play.ErrNoMatch
	} else if err != nil {
		return log, err
	}
	log.Contestants, err = store.Collect(ctx, s.DB, func(row *sql.Rows, c *play.Contestant) error { return row.Scan(&c.Player, &c.Level, &c.Name) },
		"SELECT COALESCE(player_id, ''), level, name FROM seats WHERE match_id = $1 ORDER BY seat", id)
	if err != nil {
		return log, err
	}
	events, err := s.Events(ctx, id)
	for _, e := range events {
		log.Events = append(log.Events, json.RawMessage(e.Text))
	}
	return log, err
}

// Interrupted lists the unfinished matches between people.
func (s Store) Interrupted(ctx context.Context) ([]string, error) {
	return store.Collect(ctx, s.DB, store.Column[string],
		"SELECT id FROM matches WHERE ending IS NULL AND runs_on = 1")
}

// Unfinished lists the newest matches that have no result.
func (s Store) Unfinished(ctx context.Context, limit int) ([]string, error) {
	return store.Collect(ctx, s.DB, store.Column[string],
		"SELECT id FROM matches WHERE ending IS NULL ORDER BY created_at DESC LIMIT $1", limit)
}
