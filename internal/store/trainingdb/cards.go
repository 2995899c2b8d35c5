package trainingdb

import (
	"context"
	"database/sql"
	"time"

	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/store"
)

// DueCards gives up to limit cards that have been trained, the longest due first, and as many that have not, the latest first.
func (s Store) DueCards(ctx context.Context, player string, now time.Time, limit int) (trained, fresh []training.Held, err error) {
	read := func(which string) ([]training.Held, error) {
		return store.Collect(ctx, s.DB, func(row *sql.Rows, h *training.Held) error { return row.Scan(store.FromJSON(&h.Card), &h.Streak) },
			"SELECT record, streak FROM training_cards WHERE player_id = $1 AND due_at <= $2 AND "+which+" LIMIT $3", player, now.UnixMilli(), limit)
	}
	if trained, err = read("trained = 1 ORDER BY due_at"); err == nil {
		fresh, err = read("trained = 0 ORDER BY due_at DESC")
	}
	return trained, fresh, err
}

// DropCards takes cards out of a player's deck.
func (s Store) DropCards(ctx context.Context, player string, cards []training.Held) error {
	return s.Write(ctx, func(t *store.Tx) {
		for _, h := range cards {
			reschedule(t, player, training.Rescheduled{Held: h})
		}
	})
}

func reschedule(t *store.Tx, player string, c training.Rescheduled) {
	if c.Due.IsZero() {
		t.Exec("DELETE FROM training_cards WHERE player_id = $1 AND kind = $2 AND item = $3", player, string(c.Kind), c.Item())
		return
	}
	t.Exec(`INSERT INTO training_cards (player_id, kind, item, record, trained, streak, due_at) VALUES ($1, $2, $3, $4, 1, $5, $6)
		ON CONFLICT (player_id, kind, item) DO UPDATE SET trained = 1, streak = excluded.streak, due_at = excluded.due_at`,
		player, string(c.Kind), c.Item(), store.JSON(c.Card), c.Streak, c.Due.UnixMilli())
}
