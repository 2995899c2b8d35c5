package beatdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/arena/beat"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// AddTaker does nothing for someone who has taken the link. A setup, if given, is stored as their match.
func (s Store) AddTaker(ctx context.Context, taker beat.Taker, setup *play.Setup) error {
	return s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, taker.Player)
		if t.Exec("UPDATE game_links SET withdrawn = 0 WHERE code = $1 AND withdrawn = 0", taker.Link) == 0 {
			t.Fail(beat.ErrWithdrawn)
		}
		if t.Text("SELECT match_id FROM link_takers WHERE code = $1 AND player_id = $2", taker.Link, taker.Player) != "" {
			return
		}
		if setup != nil {
			matchdb.Create(t, taker.Match, *setup)
		}
		t.Exec("INSERT INTO link_takers (code, player_id, match_id) VALUES ($1, $2, $3)", taker.Link, taker.Player, taker.Match)
	})
}

// Taker has no Match for someone who has not taken the link.
func (s Store) Taker(ctx context.Context, code, player string) (beat.Taker, error) {
	takers, err := s.takers(ctx, "takers.code = $1 AND takers.player_id = $2", code, player)
	return store.First(takers, err, nil)
}

// Takers lists the best who have finished, leaving out any whom a block hides from the viewer.
func (s Store) Takers(ctx context.Context, code, viewer string, limit int) ([]beat.Taker, error) {
	return s.takers(ctx, "takers.code = $1 AND ending IS NOT NULL AND "+unblocked("takers.player_id", "$2")+
		" ORDER BY seats.score DESC, finished_at LIMIT $3", code, viewer, limit)
}

// NewTakers lists those who have finished any of the sender's links since [Store.NoteTakers], the latest first.
func (s Store) NewTakers(ctx context.Context, sender string, limit int) ([]beat.Taker, error) {
	return s.takers(ctx, "game_links.player_id = $1 AND noted = 0 AND ending IS NOT NULL AND "+unblocked("takers.player_id", "$1")+
		" ORDER BY finished_at DESC LIMIT $2", sender, limit)
}

// NoteTakers says that the sender has seen everyone who has finished a link.
func (s Store) NoteTakers(ctx context.Context, code string) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec(`UPDATE link_takers SET noted = 1 WHERE code = $1 AND noted = 0
			AND EXISTS (SELECT 1 FROM matches WHERE matches.id = link_takers.match_id AND ending IS NOT NULL)`, code)
	})
}

// takers relies on a taker's having the first seat. It leaves out a sender who has joined accounts with a taker.
func (s Store) takers(ctx context.Context, where string, args ...any) ([]beat.Taker, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, t *beat.Taker) error {
		return row.Scan(&t.Link, &t.Player, &t.Match, &t.Name, &t.Avatar, &t.Colour, &t.Finished, &t.Score, &t.Against)
	}, `
		SELECT takers.code, players.id, matches.id, players.name, avatar, colour, ending IS NOT NULL, seats.score, game_links.score
		FROM link_takers takers
		JOIN game_links ON game_links.code = takers.code AND game_links.player_id <> takers.player_id
		JOIN players ON players.id = takers.player_id
		JOIN matches ON matches.id = takers.match_id
		JOIN seats ON seats.match_id = matches.id AND seat = 0
		WHERE `+where, args...)
}
