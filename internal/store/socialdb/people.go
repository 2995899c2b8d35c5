package socialdb

import (
	"context"
	"database/sql"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

// PersonColumns needs players, with WithStanding joined to it.
const (
	PersonColumns = "players.id, players.name, players.avatar, players.colour, standings.rating, COALESCE(standings.games, 0)"
	WithStanding  = " LEFT JOIN standings ON standings.player_id = players.id "
)

// ScanPerson reads PersonColumns and then any more.
func ScanPerson(row *sql.Rows, p *api.Person, more ...any) error {
	var points sql.Null[int]
	var games int
	err := row.Scan(append([]any{&p.ID, &p.Name, &p.Avatar, &p.Colour, &points, &games}, more...)...)
	if p.Rating, p.Provisional = rating.Start, games < rating.ProvisionalGames; points.Valid {
		p.Rating = points.V
	}
	return err
}

// LockPlayers is [playerdb.Lock] for a write that is refused if any of the players has gone.
func LockPlayers(t *store.Tx, players ...string) {
	if !playerdb.Lock(t, players...) {
		t.Fail(social.ErrUnavailable)
	}
}

// Appearance gives a player with their rating, and says whether they are banned.
func (s Store) Appearance(ctx context.Context, p account.Player) (api.Person, bool, error) {
	standing, err := ratingdb.New(s.DB).Standing(ctx, p.ID)
	person := api.Person{ID: p.ID, Name: p.Name, Avatar: p.Avatar, Colour: p.Colour, Rating: standing.Rating, Provisional: standing.Provisional}
	return person, standing.Banned, err
}

// Attend keeps a player present, and reports whether they had been absent.
func (s Store) Attend(ctx context.Context, player string, at, until time.Time) (arrived bool, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		arrived = t.Exec("UPDATE presence SET expires_at = $3 WHERE player_id = $1 AND expires_at > $2", player, at.UnixMilli(), until.UnixMilli()) == 0
		if arrived {
			t.Exec(`INSERT INTO presence (player_id, expires_at) VALUES ($1, $2)
				ON CONFLICT (player_id) DO UPDATE SET expires_at = excluded.expires_at`, player, until.UnixMilli())
		}
	})
	return arrived && err == nil, err
}

// online selects whoever holds the lobby's socket at $2, or is at their seat in a match that the lobby made, where they hold none.
// It may name someone twice. For a plain UNION, SQLite would walk every seat there is, to have them in order of player.
const online = `SELECT player_id FROM presence WHERE expires_at > $2
	UNION ALL SELECT player_id FROM matches JOIN pairings ON pairings.match_id = matches.id JOIN seats ON seats.match_id = matches.id
	WHERE ending IS NULL AND runs_on = 1 AND round > 0
	AND NOT EXISTS (SELECT 1 FROM absences WHERE absences.match_id = matches.id AND absences.seat = seats.seat)`

// Present counts the others who are online, and lists the player's friends among them by name.
func (s Store) Present(ctx context.Context, player string, at time.Time) (others int, friends []api.Person, err error) {
	err = s.Row(ctx, "SELECT count(DISTINCT player_id) FROM ("+online+") online WHERE player_id <> $1", player, at.UnixMilli()).Scan(&others)
	if err != nil {
		return 0, nil, err
	}
	friends, err = store.Collect(ctx, s.DB, func(row *sql.Rows, p *api.Person) error { return ScanPerson(row, p) },
		"SELECT "+PersonColumns+" FROM players"+WithStanding+
			"WHERE players.id IN ("+Mutual+") AND players.id IN ("+online+") ORDER BY lower(players.name), players.id", player, at.UnixMilli())
	return others, friends, err
}
