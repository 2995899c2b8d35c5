// Package tournamentdb keeps tournaments, their entrants and their boards.
package tournamentdb

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/store"
)

// Store is this area of a database.
type Store struct{ *store.DB }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{db} }

const withOrganiser = " FROM tournaments LEFT JOIN tournament_organisers o ON o.tournament_id = id "

func (s Store) summaries(ctx context.Context, condition string, args ...any) ([]tournament.Summary, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, t *tournament.Summary) error {
		var starts sql.Null[int64]
		err := row.Scan(&t.ID, &t.Organiser, &t.Title, &t.Game, (*[]byte)(&t.Options), &t.Rounds, &t.Listed, &starts,
			&t.Status, &t.Round, &t.Version, store.FromMillis(&t.Created))
		if starts.Valid {
			t.Starts = new(time.UnixMilli(starts.V).UTC())
		}
		return err
	}, `SELECT id, COALESCE(o.player_id, ''), COALESCE(title, ''), game, options, rounds, listed = 1, starts_at, status, round, version, created_at`+
		withOrganiser+"WHERE "+condition, args...)
}

// Tournament returns a whole tournament. Its version is read first and its entrants last, so that
// a copy which straddles a change cannot be saved, and has every entrant that its boards name.
func (s Store) Tournament(ctx context.Context, id string) (t tournament.Tournament, err error) {
	found, err := s.summaries(ctx, "id = $1", id)
	if t.Summary, err = store.First(found, err, tournament.ErrMissing); err != nil {
		return t, err
	}
	if t.Boards, err = s.boards(ctx, id, t.Round); err != nil {
		return t, err
	}
	t.Entrants, err = store.Collect(ctx, s.DB, func(row *sql.Rows, e *tournament.Entrant) error {
		return row.Scan(&e.Player, &e.Name, &e.Avatar, &e.Colour, &e.CheckedIn, &e.Left)
	}, `SELECT COALESCE(id, ''), COALESCE(name, ''), COALESCE(avatar, ''), COALESCE(colour, ''), checked_in = 1, leaving
		FROM tournament_entrants LEFT JOIN players ON id = player_id WHERE tournament_id = $1 ORDER BY number`, id)
	return t, err
}

// boards counts a match that was deleted unfinished, along with both its players, as one to which neither came.
func (s Store) boards(ctx context.Context, id string, lastRound int) (boards []tournament.Board, err error) {
	type seated struct {
		tournament.Board
		side tournament.Side
		seat int
	}
	sides, err := store.Collect(ctx, s.DB, func(row *sql.Rows, r *seated) error {
		return row.Scan(&r.seat, &r.Round, &r.Match, &r.side.Entrant, &r.side.Result, &r.side.Points)
	}, `SELECT seat, round, COALESCE(match_id, ''), entrant, CASE WHEN result = '' AND match_id IS NULL THEN 'no-show' ELSE result END, points
		FROM tournament_sides WHERE tournament_id = $1 AND round <= $2 ORDER BY board, seat`, id, lastRound)
	for _, r := range sides {
		if r.seat == 0 {
			boards = append(boards, r.Board)
		}
		last := &boards[len(boards)-1]
		last.Sides = append(last.Sides, r.side)
	}
	return boards, err
}

// TournamentVersion returns a tournament's version alone.
func (s Store) TournamentVersion(ctx context.Context, id string) (version int, err error) {
	err = s.Row(ctx, "SELECT version FROM tournaments WHERE id = $1", id).Scan(&version)
	if errors.Is(err, sql.ErrNoRows) {
		err = tournament.ErrMissing
	}
	return version, err
}
