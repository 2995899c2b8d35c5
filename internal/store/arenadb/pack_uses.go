package arenadb

import (
	"context"
	"database/sql"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/store"
)

// PackUses lists the unfinished matches that are played with a pack, newest first.
func (s Store) PackUses(ctx context.Context, pack string) (uses []packs.Use, err error) {
	_, err = store.Collect(ctx, s.DB, func(row *sql.Rows, u *packs.Use) error {
		var options match.Rules
		err := row.Scan(store.FromJSON(&options), &u.Round, store.FromMillis(&u.Created), &u.Player)
		if strings.EqualFold(options.Pack, pack) {
			uses = append(uses, *u)
		}
		return err
	}, `SELECT options, round, created_at, COALESCE((SELECT players.name FROM seats JOIN players ON players.id = player_id
		WHERE match_id = matches.id ORDER BY seat LIMIT 1), '') FROM matches WHERE ending IS NULL ORDER BY created_at DESC`)
	return uses, err
}
