package socialdb

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// Each of these selects the ids of the players who stand in some relation to player $1.
const (
	wanted    = "SELECT friend_id FROM friends WHERE player_id = $1"
	wanting   = "SELECT player_id FROM friends WHERE friend_id = $1"
	Mutual    = wanted + " INTERSECT " + wanting
	asked     = wanted + " EXCEPT " + wanting
	Asking    = wanting + " EXCEPT " + wanted
	shunned   = "SELECT blocked_id FROM blocks WHERE player_id = $1"
	Estranged = shunned + " UNION SELECT player_id FROM blocks WHERE blocked_id = $1"
	met       = "SELECT player_id FROM (SELECT theirs.player_id FROM" + matchdb.Meetings + `WHERE mine.player_id = $1
		AND mine.category IN ('', 'person', 'rated', 'race') ORDER BY mine.created_at DESC LIMIT 10) recent
		EXCEPT ` + wanted + " EXCEPT " + wanting + " EXCEPT " + shunned + " EXCEPT SELECT player_id FROM removals"
)

// EitherBlocks is the condition that one of the players $1 and $2 has blocked the other.
const EitherBlocks = "EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = $2 OR player_id = $2 AND blocked_id = $1)"

// Befriend adds a player's side of a friendship.
func (s Store) Befriend(ctx context.Context, player, other string) error {
	return s.Write(ctx, func(t *store.Tx) {
		LockPlayers(t, player, other)
		t.RefuseIf(social.ErrUnavailable, EitherBlocks, player, other)
		t.Exec("INSERT INTO friends (player_id, friend_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, other, store.Now())
		t.RefuseIf(social.ErrFriends, "count(*) > $2 FROM friends WHERE player_id = $1", player, social.MaxFriends)
	})
}

// Unfriend removes both sides of a friendship, or a request from either.
func (s Store) Unfriend(ctx context.Context, player, other string) error {
	return s.Write(ctx, func(t *store.Tx) { part(t, player, other) })
}

func part(t *store.Tx, one, other string) {
	LockPlayers(t, one, other)
	t.Exec("DELETE FROM friends WHERE player_id = $1 AND friend_id = $2 OR player_id = $2 AND friend_id = $1", one, other)
}

// Block keeps two players apart, ending their friendship and any challenge between them.
func (s Store) Block(ctx context.Context, player, other string) error {
	return s.Write(ctx, func(t *store.Tx) {
		part(t, player, other)
		t.Exec("INSERT INTO blocks (player_id, blocked_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, other, store.Now())
		t.Exec(`UPDATE challenges SET status = 'declined' WHERE status = 'open'
			AND (player_id = $1 AND invited_id = $2 OR player_id = $2 AND invited_id = $1)`, player, other)
	})
}

// Unblock lifts a player's own block.
func (s Store) Unblock(ctx context.Context, player, other string) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2", player, other)
	})
}

// Blocked reports whether either player has blocked the other.
func (s Store) Blocked(ctx context.Context, one, other string) (blocked bool, err error) {
	err = s.Row(ctx, "SELECT "+EitherBlocks, one, other).Scan(&blocked)
	return blocked, err
}

// Estranged lists those whom the player has blocked, and those who have blocked them.
func (s Store) Estranged(ctx context.Context, player string) ([]string, error) {
	return store.Collect(ctx, s.DB, store.Column[string], Estranged, player)
}

// Friends lists a player's friends by name.
func (s Store) Friends(ctx context.Context, player string, at time.Time) ([]api.Friend, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, f *api.Friend) error {
		return ScanPerson(row, &f.Person, &f.Presence)
	}, "SELECT "+PersonColumns+", CASE WHEN "+matchdb.Playing("players.id", "$3")+` THEN 'playing'
			WHEN presence.expires_at > $2 THEN 'online' ELSE 'offline' END
		FROM players LEFT JOIN presence ON presence.player_id = players.id`+WithStanding+`
		WHERE players.id IN (`+Mutual+") ORDER BY lower(players.name), players.id", player, at.UnixMilli(), matchdb.DayBefore(at))
}

// Circle returns a player's friend code, and everyone they know but their friends.
func (s Store) Circle(ctx context.Context, player string) (circle api.Circle, err error) {
	for ids, list := range map[string]*[]api.Person{
		fmt.Sprint(Asking, " LIMIT ", social.MaxRequests): &circle.Asking, asked: &circle.Asked, met: &circle.Met, shunned: &circle.Blocked,
	} {
		people, err := store.Collect(ctx, s.DB, func(row *sql.Rows, p *api.Person) error { return ScanPerson(row, p) },
			"SELECT "+PersonColumns+" FROM players"+WithStanding+"WHERE players.id IN ("+ids+") ORDER BY lower(players.name), players.id", player)
		if err != nil {
			return circle, err
		}
		*list = append([]api.Person{}, people...)
	}
	err = s.Row(ctx, "SELECT COALESCE((SELECT code FROM friend_codes WHERE player_id = $1), '')", player).Scan(&circle.Code)
	return circle, err
}
