package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/social"
)

// personColumns needs players, with withStanding joined to it.
const (
	personColumns = "players.id, players.name, players.avatar, players.colour, standings.rating, COALESCE(standings.games, 0)"
	withStanding  = " LEFT JOIN standings ON standings.player_id = players.id "
)

// scanPerson reads personColumns and then any more.
func scanPerson(row *sql.Rows, p *api.Person, more ...any) error {
	var points sql.Null[int]
	var games int
	err := row.Scan(append([]any{&p.ID, &p.Name, &p.Avatar, &p.Colour, &points, &games}, more...)...)
	if p.Rating, p.Provisional = rating.Start, games < rating.ProvisionalGames; points.Valid {
		p.Rating = points.V
	}
	return err
}

// lockPlayers makes writes that concern either player take turns, so that what each has checked stays true.
func lockPlayers(t *tx, one, other string) {
	for _, id := range []string{min(one, other), max(one, other)} {
		if t.exec("UPDATE players SET created_at = created_at WHERE id = $1", id) == 0 {
			t.fail(social.ErrUnavailable)
		}
	}
}

// meetings is each match between two people, from the side of either.
const meetings = ` seats mine
	JOIN seats theirs ON theirs.match_id = mine.match_id AND theirs.seat <> mine.seat AND theirs.level = ''
	JOIN matches ON matches.id = mine.match_id `

// dayBefore bounds the look for a pair's rated matches, and for a live match: one unfinished after a day was abandoned.
func dayBefore(at time.Time) int64 { return at.Add(-24 * time.Hour).UnixMilli() }

// playing is the condition that a player has a live match against a person. Its arguments are SQL.
func playing(player, since string) string {
	return "EXISTS (SELECT 1 FROM" + meetings + "WHERE mine.player_id = " + player + " AND mine.created_at > " + since + " AND ending IS NULL)"
}

// Appearance gives a player with their rating, and says whether they are banned.
func (s *Store) Appearance(ctx context.Context, p account.Player) (api.Person, bool, error) {
	standing, err := s.Standing(ctx, p.ID)
	person := api.Person{ID: p.ID, Name: p.Name, Avatar: p.Avatar, Colour: p.Colour, Rating: standing.Rating, Provisional: standing.Provisional}
	return person, standing.Banned, err
}

// Attend keeps a player present, and reports whether they had been absent.
func (s *Store) Attend(ctx context.Context, player string, at, until time.Time) (arrived bool, err error) {
	err = s.write(ctx, func(t *tx) {
		arrived = t.exec("UPDATE presence SET expires_at = $3 WHERE player_id = $1 AND expires_at > $2", player, at.UnixMilli(), until.UnixMilli()) == 0
		if arrived {
			t.exec(`INSERT INTO presence (player_id, expires_at) VALUES ($1, $2)
				ON CONFLICT (player_id) DO UPDATE SET expires_at = excluded.expires_at`, player, until.UnixMilli())
		}
	})
	return arrived && err == nil, err
}
