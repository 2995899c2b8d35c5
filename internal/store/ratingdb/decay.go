package ratingdb

import (
	"context"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/store"
)

// decayBatch keeps each write short, since matches wait behind it.
const decayBatch = 50

// DecayRatings takes points from everyone who has neither played a rated match nor decayed since the cut-off, which must be past.
func (s Store) DecayRatings(ctx context.Context, cutOff time.Time, points int) error {
	for {
		idle, err := store.Collect(ctx, s.DB, store.Column[string],
			"SELECT player_id FROM standings WHERE games > 0 AND idle_since < $1 LIMIT $2", cutOff.UnixMilli(), decayBatch)
		if err != nil || len(idle) == 0 {
			return err
		}
		slices.Sort(idle)
		err = s.Write(ctx, func(t *store.Tx) {
			for _, player := range idle {
				t.Exec("UPDATE standings SET rating = rating - $3, idle_since = $4 WHERE player_id = $1 AND idle_since < $2",
					player, cutOff.UnixMilli(), points, store.Now())
			}
		})
		if err != nil {
			return err
		}
	}
}
