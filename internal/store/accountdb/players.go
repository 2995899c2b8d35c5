package accountdb

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

// CreatePlayer adds a player with a first session.
func (s Store) CreatePlayer(ctx context.Context, p account.Player, session account.Session) error {
	return s.Write(ctx, func(t *store.Tx) {
		insertPlayer(t, p)
		insertSession(t, p.ID, session)
	})
}

func insertPlayer(t *store.Tx, p account.Player) {
	t.Exec("INSERT INTO players (id, name, avatar, colour, settings, created_at) VALUES ($1, $2, $3, $4, $5, $6)",
		p.ID, p.Name, p.Avatar, p.Colour, settingsText(p.Settings), store.Now())
}

func insertSession(t *store.Tx, player string, session account.Session) {
	t.Exec("INSERT INTO sessions (token_hash, player_id, expires_at) VALUES ($1, $2, $3)", session.TokenHash, player, session.Expires.UnixMilli())
}

// UncreatePlayer removes a guest who has only just been made, and gives back the latest turn taken under a name.
func (s Store) UncreatePlayer(ctx context.Context, id, nameHash string) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM players WHERE id = $1", id)
		t.Exec(`DELETE FROM turns WHERE name_hash = $1
			AND slot = (SELECT slot FROM turns WHERE name_hash = $1 ORDER BY expires_at DESC LIMIT 1)`, nameHash)
	})
}

// ChangePlayer reads a player under a lock, and stores what the change makes of them.
func (s Store) ChangePlayer(ctx context.Context, id string, change func(*account.Player) error) (p account.Player, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, id)
		if p = playerdb.Read(t, id); p.ID == "" {
			t.Fail(account.ErrGone)
			return
		}
		t.Fail(change(&p))
		t.Exec("UPDATE players SET name = $2, avatar = $3, colour = $4, settings = $5, bio = $6, region = $7 WHERE id = $1",
			id, p.Name, p.Avatar, p.Colour, settingsText(p.Settings), p.Bio, p.Region)
		ratingdb.Relist(t, id)
	})
	return p, err
}

// SessionPlayer returns a session's player and expiry, or a visitor and the zero time.
func (s Store) SessionPlayer(ctx context.Context, tokenHash string) (p account.Player, expires time.Time, err error) {
	p, err = playerdb.Scan(s.Row(ctx, "SELECT "+playerdb.Columns+`, expires_at
		FROM sessions JOIN players ON players.id = player_id WHERE token_hash = $1`, tokenHash), store.FromMillis(&expires))
	return p, expires, err
}

// RenewSession moves a session's expiry.
func (s Store) RenewSession(ctx context.Context, session account.Session) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("UPDATE sessions SET expires_at = $2 WHERE token_hash = $1", session.TokenHash, session.Expires.UnixMilli())
	})
}
