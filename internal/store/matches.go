package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// CreateMatch adds a match that has not begun.
func (s *Store) CreateMatch(ctx context.Context, id string, setup match.Setup) error {
	return s.write(ctx, func(t *tx) { createMatch(t, id, setup) })
}

func createMatch(t *tx, id string, setup match.Setup) {
	created := now()
	t.exec("INSERT INTO matches (id, log_version, options, seed, round, created_at, repeats) VALUES ($1, $2, $3, $4, 0, $5, $6)",
		id, match.LogVersion, jsonText(setup.Options), string(setup.Seed), created, jsonText(setup.Repeats))
	for seat, c := range setup.Contestants {
		t.exec("INSERT INTO seats (match_id, seat, player_id, level, score, created_at, name) VALUES ($1, $2, NULLIF($3, ''), $4, 0, $5, $6)",
			id, seat, c.Player, c.Level, created, c.Name)
	}
}

// Record appends a match's latest events, and with them whatever they change in its summary.
func (s *Store) Record(ctx context.Context, id string, m *match.Match, events []match.Event) error {
	return s.write(ctx, func(t *tx) { recordEvents(t, id, m, events) })
}

func recordEvents(t *tx, id string, m *match.Match, events []match.Event) {
	for _, e := range events {
		t.exec("INSERT INTO events (match_id, seq, event) VALUES ($1, $2, $3)", id, e.Seq, jsonText(e))
		switch {
		case e.Kind != "":
			t.exec("UPDATE matches SET round = $2 WHERE id = $1", id, e.Round)
		case e.Best != nil:
			recordRound(t, id, m, m.Revealed()[e.Round-1])
		case e.Result != nil:
			t.exec("UPDATE matches SET ending = $2, winner = $3, finished_at = $4 WHERE id = $1",
				id, string(e.Result.Ending), int(e.Result.Winner), now())
			settle(t, id, m)
		}
	}
	recordAbsences(t, id, m, events)
}

func recordRound(t *tx, id string, m *match.Match, r *match.Round) {
	t.exec("INSERT INTO rounds (match_id, number, kind, record) VALUES ($1, $2, $3, $4)", id, r.Number, string(r.Kind), jsonText(r))
	for seat, c := range m.Setup().Contestants {
		t.exec("UPDATE seats SET score = $3 WHERE match_id = $1 AND seat = $2", id, seat, m.Scores()[seat])
		meetMissed(t, c.Player, id, r, r.Verdicts[seat])
		if r.Kind == match.Conundrum {
			markSeen(t, c.Player, conundrums, r.Headline())
		}
	}
}

// MatchLog returns a match's setup and every event, or [live.ErrNoMatch].
func (s *Store) MatchLog(ctx context.Context, id string) (match.Log, error) {
	log := match.Log{Header: match.Header{ID: id}}
	err := s.readers.QueryRowContext(ctx, "SELECT log_version, options, seed, repeats FROM matches WHERE id = $1", id).
		Scan(&log.Version, fromJSON{&log.Options}, &log.Seed, fromJSON{&log.Repeats})
	if errors.Is(err, sql.ErrNoRows) {
		return log, live.ErrNoMatch
	} else if err != nil {
		return log, err
	}
	log.Contestants, err = collect(ctx, s, func(row *sql.Rows, c *match.Contestant) error { return row.Scan(&c.Player, &c.Level, &c.Name) },
		"SELECT COALESCE(player_id, ''), level, name FROM seats WHERE match_id = $1 ORDER BY seat", id)
	if err != nil {
		return log, err
	}
	log.Events, err = collect(ctx, s, func(row *sql.Rows, e *match.Event) error { return row.Scan(fromJSON{e}) },
		"SELECT event FROM events WHERE match_id = $1 ORDER BY seq", id)
	return log, err
}

// Interrupted lists the unfinished matches between people.
func (s *Store) Interrupted(ctx context.Context) ([]string, error) {
	return collect(ctx, s, func(row *sql.Rows, id *string) error { return row.Scan(id) }, `
		SELECT id FROM matches
		WHERE ending IS NULL AND (SELECT count(*) FROM seats WHERE match_id = matches.id AND level = '') = 2`)
}
