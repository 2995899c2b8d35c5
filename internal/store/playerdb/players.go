package playerdb

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
)

// Columns are those that make an [account.Player].
const Columns = `players.id, players.name, players.avatar, players.colour, players.bio, players.region, players.settings,
	EXISTS (SELECT 1 FROM identities WHERE identities.player_id = players.id)`

// Scan reads Columns and then any more, and gives a visitor for no row.
func Scan(row store.Row, more ...any) (account.Player, error) {
	p := account.Visitor()
	err := row.Scan(append([]any{&p.ID, &p.Name, &p.Avatar, &p.Colour, &p.Bio, &p.Region, store.FromJSON(&p.Settings), &p.SignedIn}, more...)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return p, err
}

// Player returns the player with that id, or a visitor.
func (s Store) Player(ctx context.Context, id string) (account.Player, error) {
	return Scan(s.Row(ctx, "SELECT "+Columns+` FROM players
		WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM removals WHERE player_id = $1)`, id))
}

// Read is [Store.Player] within a write.
func Read(t *store.Tx, id string) account.Player {
	p, err := Scan(t.Row("SELECT "+Columns+" FROM players WHERE id = $1", id))
	t.Fail(err)
	return p
}
