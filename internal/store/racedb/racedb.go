// Package racedb keeps what lies beside the logs of races: their ratings, and the links to finished games.
package racedb

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

// Store is this area of a database.
type Store struct{ matchdb.Store }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{matchdb.New(db)} }

// Follow files and rates a race, in the transaction that logs its end. It goes by who holds the seats now, after any sign-in or deletion.
func Follow(t *store.Tx, change play.Change) {
	duel, ours := change.Game.(*race.Duel)
	if !ours || change.Before.Outcome != nil {
		return
	}
	if ended := duel.Status().Outcome; ended != nil {
		t.Exec("UPDATE seats SET category = 'race', outcome = CASE WHEN $2 = 'void' THEN 'void' ELSE 'raced' END WHERE match_id = $1 AND level = ''",
			change.Match, string(ended.Ending))
	}
	contest, counts := duel.Contest()
	if !counts {
		return
	}
	players := matchdb.HoldersOf(t, change.Match)
	if players.Same() {
		return
	}
	for _, seat := range players.Seats() {
		ratingdb.LockRecord(t, players[seat])
	}
	ratingdb.SettlePools(t, players, contest)
}

// RaceRating returns a player's rating, and how many racers are below it, level with it and above it.
func (s Store) RaceRating(ctx context.Context, player string) (p race.Placing, err error) {
	count := func(compared string) string {
		return ", (SELECT count(*) FROM pool_ratings other WHERE other.pool = $2 AND other.rating " + compared + " own.rating)"
	}
	err = s.Row(ctx, "SELECT rating, games"+count("<")+count("=")+count(">")+" FROM pool_ratings own WHERE player_id = $1 AND pool = $2", player, race.Pool).
		Scan(&p.Rating, &p.Games, &p.Below, &p.Level, &p.Above)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return p, err
}

// UnfinishedRace returns the id of the player's latest race with no other person in it, if that has no result, or "".
func (s Store) UnfinishedRace(ctx context.Context, player string) (id string, err error) {
	err = s.Row(ctx, `SELECT CASE WHEN ending IS NULL THEN id ELSE '' END FROM seats JOIN matches ON matches.id = match_id
		WHERE player_id = $1 AND category IN ('', 'race') AND game = $2 AND runs_on = 0 ORDER BY seats.created_at DESC LIMIT 1`, player, race.Name).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return id, err
}
