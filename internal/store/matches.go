package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/wordhall/wordhall/internal/play"
)

// CreateMatch adds a match that has not begun.
func (s *Store) CreateMatch(ctx context.Context, id string, setup play.Setup) error {
	return s.write(ctx, func(t *tx) { createMatch(t, id, setup) })
}

func createMatch(t *tx, id string, setup play.Setup) {
	created := now()
	t.exec(`
		INSERT INTO matches (id, game, log_version, options, seed, round, created_at, repeats, runs_on)
		VALUES ($1, $2, $3, $4, $5, 0, $6, $7, $8)`,
		id, setup.Game, setup.Version, jsonText(setup.Rules), string(setup.Seed), created, jsonText(setup.Deals), oneIf(setup.Contestants.BetweenPeople()))
	for seat, c := range setup.Contestants {
		t.exec("INSERT INTO seats (match_id, seat, player_id, level, score, created_at, name) VALUES ($1, $2, NULLIF($3, ''), $4, 0, $5, $6)",
			id, seat, c.Player, c.Level, created, c.Name)
	}
}

// Record appends a match's latest events, and with them whatever they change in its summary.
func (s *Store) Record(ctx context.Context, change play.Change) error {
	return s.write(ctx, func(t *tx) { recordChange(t, change) })
}

func recordChange(t *tx, change play.Change) {
	id, before, after := change.Match, change.Before, change.Game.Status()
	for _, e := range change.Events {
		t.exec("INSERT INTO events (match_id, seq, event) VALUES ($1, $2, $3)", id, e.Seq, jsonText(e.Data))
	}
	if after.Round != before.Round {
		t.exec("UPDATE matches SET round = $2 WHERE id = $1", id, after.Round)
	}
	for seat, score := range after.Scores {
		if seat >= len(before.Scores) || score != before.Scores[seat] {
			t.exec("UPDATE seats SET score = $3 WHERE match_id = $1 AND seat = $2", id, seat, score)
		}
	}
	if after.Outcome != nil && before.Outcome == nil {
		t.exec("UPDATE matches SET ending = $2, winner = $3, finished_at = $4 WHERE id = $1",
			id, string(after.Outcome.Ending), int(after.Outcome.Winner), now())
	}
	recordArena(t, change)
}

// Log returns a match's setup and every event, or [play.ErrNoMatch].
func (s *Store) Log(ctx context.Context, id string) (play.Log, error) {
	log := play.Log{ID: id}
	err := s.readers.QueryRowContext(ctx, "SELECT game, log_version, options, seed, repeats FROM matches WHERE id = $1", id).
		Scan(&log.Game, &log.Version, (*[]byte)(&log.Rules), &log.Seed, (*[]byte)(&log.Deals))
	if errors.Is(err, sql.ErrNoRows) {
		return log, play.ErrNoMatch
	} else if err != nil {
		return log, err
	}
	log.Contestants, err = collect(ctx, s, func(row *sql.Rows, c *play.Contestant) error { return row.Scan(&c.Player, &c.Level, &c.Name) },
		"SELECT COALESCE(player_id, ''), level, name FROM seats WHERE match_id = $1 ORDER BY seat", id)
	if err != nil {
		return log, err
	}
	log.Events, err = collect(ctx, s, func(row *sql.Rows, e *json.RawMessage) error { return row.Scan((*[]byte)(e)) },
		"SELECT event FROM events WHERE match_id = $1 ORDER BY seq", id)
	return log, err
}

// Interrupted lists the unfinished matches between people.
func (s *Store) Interrupted(ctx context.Context) ([]string, error) {
	return collect(ctx, s, func(row *sql.Rows, id *string) error { return row.Scan(id) },
		"SELECT id FROM matches WHERE ending IS NULL AND runs_on = 1")
}
