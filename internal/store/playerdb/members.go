package playerdb

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
)

// membersAtOnce bounds how many statements there are to prepare, however many players are asked about.
const membersAtOnce = 16

func membersQuery(count int) string {
	places := make([]string, count)
	for i := range places {
		places[i] = fmt.Sprint("$", i+2)
	}
	return `SELECT id, settings,
		EXISTS (SELECT 1 FROM friends WHERE player_id = $1 AND friend_id = players.id),
		EXISTS (SELECT 1 FROM friends WHERE player_id = players.id AND friend_id = $1),
		EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = players.id),
		EXISTS (SELECT 1 FROM blocks WHERE player_id = players.id AND blocked_id = $1)
		FROM players WHERE id IN (` + strings.Join(places, ", ") + ")"
}

// Members returns those of the players who exist, with their ties to the viewer.
func (s Store) Members(ctx context.Context, viewer string, players []string) (map[string]social.Member, error) {
	members := map[string]social.Member{}
	for some := range slices.Chunk(players, membersAtOnce) {
		args := []any{viewer}
		for _, player := range some {
			args = append(args, player)
		}
		_, err := store.Collect(ctx, s.DB, func(row *sql.Rows, m *social.Member) error {
			var settings struct{ Privacy account.Privacy }
			err := row.Scan(&m.ID, store.FromJSON(&settings), &m.Ties.Asked, &m.Ties.AskedBy, &m.Ties.Blocked, &m.Ties.BlockedBy)
			m.Privacy = settings.Privacy
			members[m.ID] = *m
			return err
		}, membersQuery(len(some)), args...)
		if err != nil {
			return nil, err
		}
	}
	return members, nil
}
