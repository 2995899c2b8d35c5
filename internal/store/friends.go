package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/social"
)

// Each of these selects the ids of the players who stand in some relation to player $1.
const (
	wanted    = "SELECT friend_id FROM friends WHERE player_id = $1"
	wanting   = "SELECT player_id FROM friends WHERE friend_id = $1"
	mutual    = wanted + " INTERSECT " + wanting
	asked     = wanted + " EXCEPT " + wanting
	asking    = wanting + " EXCEPT " + wanted
	shunned   = "SELECT blocked_id FROM blocks WHERE player_id = $1"
	estranged = shunned + " UNION SELECT player_id FROM blocks WHERE blocked_id = $1"
	met       = "SELECT player_id FROM (SELECT theirs.player_id FROM" + meetings + `WHERE mine.player_id = $1 ORDER BY mine.created_at DESC LIMIT 10) recent
		EXCEPT ` + wanted + " EXCEPT " + wanting + " EXCEPT " + shunned + " EXCEPT SELECT player_id FROM removals"
)

const eitherBlocks = "EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = $2 OR player_id = $2 AND blocked_id = $1)"

// Befriend adds a player's side of a friendship.
func (s *Store) Befriend(ctx context.Context, player, other string) error {
	return s.write(ctx, func(t *tx) {
		lockPlayers(t, player, other)
		t.refuseIf(social.ErrUnavailable, eitherBlocks, player, other)
		t.exec("INSERT INTO friends (player_id, friend_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, other, now())
		t.refuseIf(social.ErrFriends, "count(*) > $2 FROM friends WHERE player_id = $1", player, social.MaxFriends)
	})
}

// Unfriend removes both sides of a friendship, or a request from either.
func (s *Store) Unfriend(ctx context.Context, player, other string) error {
	return s.write(ctx, func(t *tx) { part(t, player, other) })
}

func part(t *tx, one, other string) {
	lockPlayers(t, one, other)
	t.exec("DELETE FROM friends WHERE player_id = $1 AND friend_id = $2 OR player_id = $2 AND friend_id = $1", one, other)
}

// Block keeps two players apart, ending their friendship and any challenge between them.
func (s *Store) Block(ctx context.Context, player, other string) error {
	return s.write(ctx, func(t *tx) {
		part(t, player, other)
		t.exec("INSERT INTO blocks (player_id, blocked_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", player, other, now())
		t.exec(`UPDATE challenges SET status = 'declined' WHERE status = 'open'
			AND (player_id = $1 AND invited_id = $2 OR player_id = $2 AND invited_id = $1)`, player, other)
	})
}

// Unblock lifts a player's own block.
func (s *Store) Unblock(ctx context.Context, player, other string) error {
	return s.write(ctx, func(t *tx) { t.exec("DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2", player, other) })
}

// Blocked reports whether either player has blocked the other.
func (s *Store) Blocked(ctx context.Context, one, other string) (blocked bool, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT "+eitherBlocks, one, other).Scan(&blocked)
	return blocked, err
}

// Friends lists a player's friends by name.
func (s *Store) Friends(ctx context.Context, player string, at time.Time) ([]api.Friend, error) {
	return collect(ctx, s, func(row *sql.Rows, f *api.Friend) error {
		return scanPerson(row, &f.Person, &f.Presence)
	}, "SELECT "+personColumns+", CASE WHEN "+playing("players.id", "$3")+` THEN 'playing'
			WHEN presence.expires_at > $2 THEN 'online' ELSE 'offline' END
		FROM players LEFT JOIN presence ON presence.player_id = players.id`+withStanding+`
		WHERE players.id IN (`+mutual+") ORDER BY lower(players.name), players.id", player, at.UnixMilli(), dayBefore(at))
}

// Circle returns a player's friend code, and everyone they know but their friends.
func (s *Store) Circle(ctx context.Context, player string) (circle api.Circle, err error) {
	for ids, list := range map[string]*[]api.Person{
		fmt.Sprint(asking, " LIMIT ", social.MaxRequests): &circle.Asking, asked: &circle.Asked, met: &circle.Met, shunned: &circle.Blocked,
	} {
		people, err := collect(ctx, s, func(row *sql.Rows, p *api.Person) error { return scanPerson(row, p) },
			"SELECT "+personColumns+" FROM players"+withStanding+"WHERE players.id IN ("+ids+") ORDER BY lower(players.name), players.id", player)
		if err != nil {
			return circle, err
		}
		*list = append([]api.Person{}, people...)
	}
	err = s.readers.QueryRowContext(ctx, "SELECT COALESCE((SELECT code FROM friend_codes WHERE player_id = $1), '')", player).Scan(&circle.Code)
	return circle, err
}
