package trainingdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/store"
)

// Shares gives a point for each day and kind, oldest first, and says whether old matches have yet to be counted.
func (s Store) Shares(ctx context.Context, player string) (days []training.Point, behind bool, err error) {
	if err = s.Row(ctx, "SELECT EXISTS (SELECT 1 FROM training_backlog)").Scan(&behind); err != nil {
		return nil, false, err
	}
	days, err = store.Collect(ctx, s.DB, func(row *sql.Rows, p *training.Point) error {
		return row.Scan(&p.Day, &p.Kind, &p.Rounds, &p.Worth, &p.Available)
	}, "SELECT day, kind, sum(rounds), sum(worth), sum(available) FROM training_days WHERE player_id = $1 GROUP BY day, kind ORDER BY day, kind", player)
	return days, behind, err
}
