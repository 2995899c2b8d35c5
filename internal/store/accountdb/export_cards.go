package accountdb

import (
	"context"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/store"
)

// eachCard reads a deck a part at a time, since it gains several cards with every match.
func (s Store) eachCard(ctx context.Context, query, player string, use func(row []byte) error) error {
	var last struct{ Kind, Item string }
	for {
		rows, err := store.Collect(ctx, s.DB, scanObject, query+" AND (kind, item) > ($2, $3) ORDER BY kind, item LIMIT 500", player, last.Kind, last.Item)
		for i := 0; err == nil && i < len(rows); i++ {
			err = use(rows[i])
		}
		if err != nil || len(rows) == 0 {
			return err
		}
		if err := json.Unmarshal(rows[len(rows)-1], &last); err != nil {
			return err
		}
	}
}
