package lobbydb

import (
	"context"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

// LobbyState fills in a player's challenge, invitations, requests and match.
func (s Store) LobbyState(ctx context.Context, player string, at time.Time) (state api.LobbyState, err error) {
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
	return state, s.Row(ctx, "SELECT count(*) FROM ("+socialdb.Asking+") requests", player).Scan(&state.Requests)
}

// KeepChallenge puts off the lapse of a player's challenge.
func (s Store) KeepChallenge(ctx context.Context, player string, at, until, revive time.Time) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec(`UPDATE challenges SET expires_at = $3 WHERE player_id = $1 AND status = 'open'
			AND (expires_at > $2 OR audience = 'code' AND expires_at > $4)`, player, at.UnixMilli(), until.UnixMilli(), revive.UnixMilli())
	})
}

// SweepLobby deletes what has expired. Each table is a write of its own, to hold few locks at once.
func (s Store) SweepLobby(ctx context.Context, at, keep time.Time) error {
	sweep := func(query string, args ...any) error {
		return s.Write(ctx, func(t *store.Tx) { t.Exec(query, args...) })
	}
	return errors.Join(
		sweep("DELETE FROM challenges WHERE expires_at < $2 OR expires_at < $1 AND status = 'open' AND audience <> 'code'", at.UnixMilli(), keep.UnixMilli()),
		sweep("DELETE FROM presence WHERE expires_at < $1", at.UnixMilli()),
		sweep("DELETE FROM wrong_codes WHERE expires_at < $1", at.UnixMilli()),
	)
}
