package racedb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// AddRaceLink stores a link, unless its sender has one to that source. It returns the code of whichever stands.
func (s Store) AddRaceLink(ctx context.Context, l race.Link) (code string, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		t.Exec("INSERT INTO race_links (code, player_id, source, deal, created_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player_id, source) DO NOTHING",
			l.Code, l.Sender, l.Source, store.JSON(l.Deal), store.Now())
		code = t.Text("SELECT code FROM race_links WHERE player_id = $1 AND source = $2", l.Sender, l.Source)
	})
	return code, err
}

// RaceLink returns a link, or [race.ErrNoLink].
func (s Store) RaceLink(ctx context.Context, code string) (race.Link, error) {
	found, err := s.links(ctx, "code = $1", code)
	return store.First(found, err, race.ErrNoLink)
}

// RaceLinks lists a player's latest links.
func (s Store) RaceLinks(ctx context.Context, player string) ([]race.Link, error) {
	return s.links(ctx, "race_links.player_id = $1 ORDER BY race_links.created_at DESC LIMIT 12", player)
}

func (s Store) links(ctx context.Context, condition, arg string) ([]race.Link, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, l *race.Link) error {
		return row.Scan(&l.Code, &l.Sender, &l.Source, store.FromJSON(&l.Deal), &l.Name, &l.Avatar, &l.Colour)
	}, "SELECT code, players.id, source, deal, name, avatar, colour FROM race_links JOIN players ON players.id = race_links.player_id WHERE "+condition, arg)
}

// TakeRaceLink stores a race against a link, unless its player has one. It returns the id of whichever stands.
func (s Store) TakeRaceLink(ctx context.Context, code, id string, setup play.Setup) (taken string, err error) {
	player := setup.Contestants[0].Player
	err = s.Write(ctx, func(t *store.Tx) {
		if t.Exec("UPDATE race_links SET source = source WHERE code = $1", code) == 0 { // so that two takes come one by one
			t.Fail(race.ErrNoLink)
		}
		if taken = t.Text("SELECT match_id FROM race_takers WHERE code = $1 AND player_id = $2", code, player); taken == "" {
			taken = id
			matchdb.Create(t, id, setup)
			t.Exec("INSERT INTO race_takers (code, player_id, match_id) VALUES ($1, $2, $3)", code, player, id)
		}
	})
	return taken, err
}

// RaceTakers lists the best of those who have finished against a link.
func (s Store) RaceTakers(ctx context.Context, code string) ([]race.Taker, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, t *race.Taker) error { return row.Scan(&t.Name, &t.Points, &t.Winner) },
		`SELECT players.name, score, winner FROM race_takers
		JOIN players ON players.id = race_takers.player_id
		JOIN matches ON matches.id = race_takers.match_id
		JOIN seats ON seats.match_id = matches.id AND seat = 0
		WHERE code = $1 AND ending <> 'void' ORDER BY score DESC, finished_at LIMIT 50`, code)
}

// WithdrawRaceLink deletes one of the player's links. Races that it has begun go on.
func (s Store) WithdrawRaceLink(ctx context.Context, code, player string) error {
	return s.Write(ctx, func(t *store.Tx) {
		if t.Exec("DELETE FROM race_links WHERE code = $1 AND player_id = $2", code, player) == 0 {
			t.Fail(race.ErrNoLink)
		}
	})
}
