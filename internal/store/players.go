package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/account"
)

const playerColumns = `players.id, players.name, players.avatar, players.colour, players.bio, players.region, players.settings,
	EXISTS (SELECT 1 FROM identities WHERE identities.player_id = players.id)`

// scanPlayer reads playerColumns and then any more, and gives a visitor for no row.
func scanPlayer(row interface{ Scan(...any) error }, more ...any) (account.Player, error) {
	p := account.Visitor()
	err := row.Scan(append([]any{&p.ID, &p.Name, &p.Avatar, &p.Colour, &p.Bio, &p.Region, fromJSON{&p.Settings}, &p.SignedIn}, more...)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return p, err
}

// CreatePlayer adds a player with a first session.
func (s *Store) CreatePlayer(ctx context.Context, p account.Player, session account.Session) error {
	return s.write(ctx, func(t *tx) {
		insertPlayer(t, p)
		insertSession(t, p.ID, session)
	})
}

func insertPlayer(t *tx, p account.Player) {
	t.exec("INSERT INTO players (id, name, avatar, colour, settings, created_at) VALUES ($1, $2, $3, $4, $5, $6)",
		p.ID, p.Name, p.Avatar, p.Colour, jsonText(p.Settings), now())
}

func insertSession(t *tx, player string, session account.Session) {
	t.exec("INSERT INTO sessions (token_hash, player_id, expires_at) VALUES ($1, $2, $3)", session.TokenHash, player, session.Expires.UnixMilli())
}

// UncreatePlayer removes a guest who has only just been made, and gives back the latest turn taken under a name.
func (s *Store) UncreatePlayer(ctx context.Context, id, nameHash string) error {
	return s.write(ctx, func(t *tx) {
		t.exec("DELETE FROM players WHERE id = $1", id)
		t.exec(`DELETE FROM turns WHERE name_hash = $1
			AND slot = (SELECT slot FROM turns WHERE name_hash = $1 ORDER BY expires_at DESC LIMIT 1)`, nameHash)
	})
}

// ChangePlayer reads a player under a lock, and stores what the change makes of them.
func (s *Store) ChangePlayer(ctx context.Context, id string, change func(*account.Player) error) (p account.Player, err error) {
	err = s.write(ctx, func(t *tx) {
		holdPlayers(t, id, "")
		if p = t.player(id); p.ID == "" {
			t.fail(account.ErrGone)
			return
		}
		t.fail(change(&p))
		t.exec("UPDATE players SET name = $2, avatar = $3, colour = $4, settings = $5, bio = $6, region = $7 WHERE id = $1",
			id, p.Name, p.Avatar, p.Colour, jsonText(p.Settings), p.Bio, p.Region)
		if t.err == nil {
			relistStanding(t, id)
		}
	})
	return p, err
}

// Player returns the player with that id, or a visitor.
func (s *Store) Player(ctx context.Context, id string) (account.Player, error) {
	return scanPlayer(s.readers.QueryRowContext(ctx, "SELECT "+playerColumns+` FROM players
		WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM removals WHERE player_id = $1)`, id))
}

// SessionPlayer returns a session's player and expiry, or a visitor and the zero time.
func (s *Store) SessionPlayer(ctx context.Context, tokenHash string) (p account.Player, expires time.Time, err error) {
	p, err = scanPlayer(s.readers.QueryRowContext(ctx, "SELECT "+playerColumns+`, expires_at
		FROM sessions JOIN players ON players.id = player_id WHERE token_hash = $1`, tokenHash), fromMillis{&expires})
	return p, expires, err
}

// RenewSession moves a session's expiry.
func (s *Store) RenewSession(ctx context.Context, session account.Session) error {
	return s.write(ctx, func(t *tx) {
		t.exec("UPDATE sessions SET expires_at = $2 WHERE token_hash = $1", session.TokenHash, session.Expires.UnixMilli())
	})
}
