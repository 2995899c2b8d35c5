package accountdb

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
)

// AddPass stores a pass, and clears away those that have expired. A transfer code replaces its player's last.
func (s Store) AddPass(ctx context.Context, p account.Pass) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM passes WHERE expires_at <= $1", store.Now())
		if p.Email == "" {
			t.Exec("DELETE FROM passes WHERE player_id = $1 AND email = ''", p.Player)
		}
		t.Exec("INSERT INTO passes (code_hash, link_hash, email, player_id, expires_at) VALUES ($1, NULLIF($2, ''), $3, NULLIF($4, ''), $5)",
			p.CodeHash, p.LinkHash, p.Email, p.Player, p.Expires.UnixMilli())
	})
}

// WithdrawEarlierMail removes the mailed passes before this one that have its address or were asked for by its player.
func (s Store) WithdrawEarlierMail(ctx context.Context, p account.Pass) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM passes WHERE (email = $1 OR player_id = $2 AND email <> '') AND expires_at <= $3 AND code_hash <> $4",
			p.Email, p.Player, p.Expires.UnixMilli(), p.CodeHash)
	})
}

// Pass finds an unexpired pass by the hash of its code or its link, or gives the zero value.
func (s Store) Pass(ctx context.Context, hash string) (p account.Pass, err error) {
	err = s.Row(ctx, `SELECT code_hash, COALESCE(link_hash, ''), email, COALESCE(player_id, ''), expires_at
		FROM passes WHERE (code_hash = $1 OR link_hash = $1) AND expires_at > $2`, hash, store.Now()).
		Scan(&p.CodeHash, &p.LinkHash, &p.Email, &p.Player, store.FromMillis(&p.Expires))
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return p, err
}

const firstFreeSlot = `SELECT min(slot) FROM (SELECT 0 AS slot UNION SELECT slot + 1 FROM turns WHERE name_hash = $1
	EXCEPT SELECT slot FROM turns WHERE name_hash = $1) free`

// TakeTurn holds one of a name's slots for the period, and reports whether any was free.
func (s Store) TakeTurn(ctx context.Context, nameHash string, limit int, period time.Duration) (taken bool, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM turns WHERE expires_at <= $1", store.Now())
		// Another node may take the free slot first, and then there is another look.
		for !taken && t.Err() == nil {
			var slot int
			if t.Fail(t.Row(firstFreeSlot, nameHash).Scan(&slot)); slot >= limit {
				return
			}
			taken = t.Exec("INSERT INTO turns (name_hash, slot, expires_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
				nameHash, slot, store.Now()+period.Milliseconds()) == 1
		}
	})
	return taken, err
}
