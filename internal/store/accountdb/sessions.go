package accountdb

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// EndSession signs one device out.
func (s Store) EndSession(ctx context.Context, tokenHash string) error {
	return s.Write(ctx, func(t *store.Tx) { dropSessions(t, "token_hash", tokenHash) })
}

// EndSessions signs a player out of every device, and withdraws their passes.
func (s Store) EndSessions(ctx context.Context, player string) error {
	return s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, player)
		endSessions(t, player)
	})
}

// endSessions also withdraws the passes that the player asked for, and those that anyone had mailed to them.
func endSessions(t *store.Tx, player string) {
	dropSessions(t, "player_id", player)
	t.Exec("DELETE FROM passes WHERE player_id = $1", player)
	t.Exec("DELETE FROM passes WHERE email IN (SELECT subject FROM identities WHERE player_id = $1 AND provider = $2)", player, account.ByEmail)
}

// dropSessions ends the sessions with a value in a column, and leaves word for the nodes that hold their sockets.
func dropSessions(t *store.Tx, column, value string) {
	t.Exec("INSERT INTO ended_sessions (token_hash, ended_at) SELECT token_hash, $2 FROM sessions WHERE "+column+" = $1 ON CONFLICT DO NOTHING", value, store.Now())
	t.Exec("DELETE FROM sessions WHERE "+column+" = $1", value)
}

// EndedSessions lists the hashes of the sessions that were ended after a time within the last day.
func (s Store) EndedSessions(ctx context.Context, after time.Time) ([]string, error) {
	return store.Collect(ctx, s.DB, store.Column[string],
		"SELECT token_hash FROM ended_sessions WHERE ended_at > $1", after.UnixMilli())
}

// sweepBatch keeps each write short, since matches wait behind it.
const sweepBatch = 50

// SweepSessions removes expired sessions, and each of their players who has no other way in and nothing worth keeping.
func (s Store) SweepSessions(ctx context.Context) error {
	removeIfEmpty := "DELETE FROM players WHERE id = $1" + holdsNothing()
	for {
		players, err := store.Collect(ctx, s.DB, store.Column[string],
			"SELECT player_id FROM sessions WHERE expires_at <= $1 LIMIT $2", store.Now(), sweepBatch)
		if err != nil {
			return err
		} else if len(players) == 0 {
			return s.Write(ctx, func(t *store.Tx) {
				t.Exec("DELETE FROM ended_sessions WHERE ended_at < $1", matchdb.DayBefore(time.Now()))
			})
		}
		slices.Sort(players)
		err = s.Write(ctx, func(t *store.Tx) {
			for _, player := range players {
				playerdb.Lock(t, player)
				t.Exec("DELETE FROM sessions WHERE player_id = $1 AND expires_at <= $2", player, store.Now())
				t.Exec(removeIfEmpty, player)
			}
		})
		if err != nil {
			return err
		}
	}
}

// trifles says which rows of a table come of merely looking round. Any other row keeps its guest.
var trifles = map[string]string{
	"fives_games": "guesses = ''", "seen": "TRUE", "presence": "TRUE", "challenges": "TRUE", "friend_codes": "TRUE", "passes": "TRUE",
}

// holdsNothing gives the further conditions that player $1 has nothing but trifles.
func holdsNothing() string {
	var conditions strings.Builder
	for _, h := range holdings {
		fmt.Fprintf(&conditions, " AND NOT EXISTS (SELECT 1 FROM %s WHERE %s = $1 AND NOT (%s))", h.table, h.column, cmp.Or(trifles[h.table], "FALSE"))
	}
	return conditions.String()
}
