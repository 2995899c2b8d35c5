package trainingdb

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/store"
)

// Session gives the latest session, which has no ID if there is none, and when one of due cards was last finished.
func (s Store) Session(ctx context.Context, player string) (session training.Session, finished time.Time, err error) {
	err = s.Row(ctx, "SELECT record, finished_at FROM training_sessions WHERE player_id = $1", player).
		Scan(store.FromJSON(&session), store.FromMillis(&finished))
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return session, finished, err
}

// BeginSession does nothing unless the session that it replaces is still the latest.
func (s Store) BeginSession(ctx context.Context, player, replaces string, session training.Session) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec(`INSERT INTO training_sessions AS old (player_id, id, moves, record, finished_at) VALUES ($1, $2, 0, $3, 0)
			ON CONFLICT (player_id) DO UPDATE SET id = excluded.id, moves = 0, record = excluded.record WHERE old.id = $4`,
			player, session.ID, store.JSON(session), replaces)
	})
}

// Advance stores a session's next move, and what that does to a card if anything, unless the move has been made already.
func (s Store) Advance(ctx context.Context, player string, session training.Session, card *training.Rescheduled, now time.Time) error {
	return s.Write(ctx, func(t *store.Tx) {
		moved := t.Exec("UPDATE training_sessions SET moves = moves + 1, record = $4 WHERE player_id = $1 AND id = $2 AND moves = $3",
			player, session.ID, session.Moves()-1, store.JSON(session))
		if moved == 0 || card == nil {
			return
		}
		reschedule(t, player, *card)
		if session.Drill == (training.Drill{}) && !session.Unfinished() {
			t.Exec("UPDATE training_sessions SET finished_at = $2 WHERE player_id = $1", player, now.UnixMilli())
		}
	})
}
