package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/lobby"
	"github.com/wordhall/wordhall/internal/arena/rating"
)

// personColumns needs players, with withStanding joined to it.
const (
	personColumns = "players.id, players.name, players.avatar, players.colour, standings.rating, COALESCE(standings.games, 0)"
	withStanding  = " LEFT JOIN standings ON standings.player_id = players.id "
)

// scanPerson reads personColumns and then any more.
func scanPerson(row *sql.Rows, p *api.Person, more ...any) error {
	var points sql.Null[int]
	var games int
	err := row.Scan(append([]any{&p.ID, &p.Name, &p.Avatar, &p.Colour, &points, &games}, more...)...)
	if p.Rating, p.Provisional = rating.Start, games < rating.ProvisionalGames; points.Valid {
		p.Rating = points.V
	}
	return err
}

// refuseIf undoes the write if a condition holds.
func (t *tx) refuseIf(why error, condition string, args ...any) {
	var holds bool
	if t.err == nil {
		t.err = t.sql.QueryRow("SELECT "+condition, args...).Scan(&holds)
	}
	if holds {
		t.fail(why)
	}
}

// lockPlayers makes writes that concern either player take turns, so that what each has checked stays true.
func lockPlayers(t *tx, one, other string) {
	for _, id := range []string{min(one, other), max(one, other)} {
		if t.exec("UPDATE players SET created_at = created_at WHERE id = $1", id) == 0 {
			t.fail(lobby.ErrUnavailable)
		}
	}
}

// LobbyState fills in a player's challenge, invitations, requests and match.
func (s *Store) LobbyState(ctx context.Context, player string, at time.Time) (state api.LobbyState, err error) {
	// The challenge is read before the match, so one that is taken always comes with it.
	own, err := s.challenges(ctx, at, "challenges.player_id = $1", player)
	if err != nil {
		return state, err
	}
	if len(own) > 0 {
		state.Challenge = &own[0]
	}
	state.Invitations, err = s.challenges(ctx, at, "invited_id = $1 AND status = 'open' AND expires_at > $2 ORDER BY challenges.created_at LIMIT $3",
		player, at.UnixMilli(), lobby.MaxListed)
	if err != nil {
		return state, err
	}
	if state.Match, err = s.LiveMatch(ctx, player, at); err != nil {
		return state, err
	}
	return state, s.readers.QueryRowContext(ctx, "SELECT count(*) FROM ("+asking+") requests", player).Scan(&state.Requests)
}

// Attend keeps a player present, and their challenge too if they are waiting, and reports whether they had been absent.
func (s *Store) Attend(ctx context.Context, player string, waiting bool, at, until, revive time.Time) (arrived bool, err error) {
	err = s.write(ctx, func(t *tx) {
		if waiting {
			t.exec(`UPDATE challenges SET expires_at = $3 WHERE player_id = $1 AND status = 'open'
			AND (expires_at > $2 OR audience = 'code' AND expires_at > $4)`, player, at.UnixMilli(), until.UnixMilli(), revive.UnixMilli())
		}
		arrived = t.exec("UPDATE presence SET expires_at = $3 WHERE player_id = $1 AND expires_at > $2", player, at.UnixMilli(), until.UnixMilli()) == 0
		if arrived {
			t.exec(`INSERT INTO presence (player_id, expires_at) VALUES ($1, $2)
				ON CONFLICT (player_id) DO UPDATE SET expires_at = excluded.expires_at`, player, until.UnixMilli())
		}
	})
	return arrived && err == nil, err
}

// SweepLobby deletes what has expired. Each table is a write of its own, to hold few locks at once.
func (s *Store) SweepLobby(ctx context.Context, at, keep time.Time) error {
	sweep := func(query string, args ...any) error { return s.write(ctx, func(t *tx) { t.exec(query, args...) }) }
	return errors.Join(
		sweep("DELETE FROM challenges WHERE expires_at < $2 OR expires_at < $1 AND status = 'open' AND audience <> 'code'", at.UnixMilli(), keep.UnixMilli()),
		sweep("DELETE FROM presence WHERE expires_at < $1", at.UnixMilli()),
		sweep("DELETE FROM wrong_codes WHERE expires_at < $1", at.UnixMilli()),
	)
}
