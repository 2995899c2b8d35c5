// Package beatdb keeps the links of Beat my game, and who has taken them.
package beatdb

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wordhall/wordhall/internal/arena/beat"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// Store is this area of a database.
type Store struct{ *store.DB }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{db} }

// unblocked is the condition that neither of two players has blocked the other. Its arguments are SQL.
func unblocked(one, other string) string {
	return "NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player_id = " + one + " AND blocked_id = " + other +
		" OR blocks.player_id = " + other + " AND blocked_id = " + one + ")"
}

// AddLink returns the code of the sender's standing link to the match, which is the new one's if they had none.
func (s Store) AddLink(ctx context.Context, l beat.Link) (code string, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, l.Sender)
		if code = t.Text("SELECT min(code) FROM game_links WHERE player_id = $1 AND match_id = $2 AND withdrawn = 0", l.Sender, l.Match); code == "" {
			code = l.Code
			t.Exec("INSERT INTO game_links (code, player_id, match_id, rules, deals, score, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7)",
				code, l.Sender, l.Match, store.JSON(l.Rules), store.JSON(l.Deals), l.Score, store.Now())
		}
	})
	return code, err
}

// Link returns [beat.ErrMissing] or [beat.ErrWithdrawn] for one that the viewer cannot play.
func (s Store) Link(ctx context.Context, code, viewer string) (beat.Link, error) {
	l, withdrawn := beat.Link{Code: code}, false
	err := s.Row(ctx, "SELECT player_id, match_id, rules, deals, score, withdrawn = 1 FROM game_links WHERE code = $1 AND "+unblocked("game_links.player_id", "$2"), code, viewer).
		Scan(&l.Sender, &l.Match, store.FromJSON(&l.Rules), store.FromJSON(&l.Deals), &l.Score, &withdrawn)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return beat.Link{}, beat.ErrMissing
	case withdrawn:
		return beat.Link{}, beat.ErrWithdrawn
	}
	return l, err
}

// WithdrawLink forgets the answers and the takers, if the link is the sender's. The code stays, so that its page can say what happened.
func (s Store) WithdrawLink(ctx context.Context, code, sender string) error {
	return s.Write(ctx, func(t *store.Tx) {
		if t.Exec("UPDATE game_links SET withdrawn = 1, deals = '[]' WHERE code = $1 AND player_id = $2", code, sender) == 0 {
			t.Fail(beat.ErrMissing)
		}
		t.Exec("DELETE FROM link_takers WHERE code = $1", code)
	})
}
