package tournamentdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/lobbydb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// CreateTournament adds a tournament with no entrants.
func (s Store) CreateTournament(ctx context.Context, made tournament.Summary) error {
	var starts sql.Null[int64]
	if made.Starts != nil {
		starts = sql.Null[int64]{V: made.Starts.UnixMilli(), Valid: true}
	}
	return s.Write(ctx, func(t *store.Tx) {
		matchdb.AdmitHost(t, made.Organiser)
		t.Exec(`INSERT INTO tournaments (id, game, options, rounds, listed, starts_at, status, round, version, created_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0, $8)`,
			made.ID, made.Game, store.JSON(made.Options), made.Rounds, store.OneIf(made.Listed), starts, string(made.Status), made.Created.UnixMilli())
		t.Exec("INSERT INTO tournament_organisers (tournament_id, player_id, title) VALUES ($1, $2, $3)", made.ID, made.Organiser, made.Title)
	})
}

// SaveTournament writes what a change has altered or added, and creates its matches.
func (s Store) SaveTournament(ctx context.Context, c tournament.Change) error {
	was, is := c.Before, c.After
	return s.Write(ctx, func(t *store.Tx) {
		if t.Exec("UPDATE tournaments SET version = version + 1, status = $3, round = $4, rounds = $5 WHERE id = $1 AND version = $2",
			is.ID, was.Version, string(is.Status), is.Round, is.Rounds) == 0 {
			t.Fail(tournament.ErrOvertaken)
		}
		for number, e := range is.Entrants {
			if number >= len(was.Entrants) || e != was.Entrants[number] {
				t.Exec(`INSERT INTO tournament_entrants (tournament_id, number, player_id, checked_in, leaving) VALUES ($1, $2, NULLIF($3, ''), $4, $5)
					ON CONFLICT (tournament_id, number) DO UPDATE SET checked_in = $4, leaving = $5`, is.ID, number, e.Player, store.OneIf(e.CheckedIn), string(e.Left))
			}
		}
		for id, setup := range c.Matches {
			matchdb.Create(t, id, setup)
			t.Exec("INSERT INTO pairings (match_id, terms, rated) VALUES ($1, '{}', $2)", id, api.Terms{Options: setup.Rules}.Rated())
			if is.Listed && is.Rated() { // the lobby would offer it to strangers, who may not watch
				t.Exec("UPDATE seats SET admits_watchers = 1 WHERE match_id = $1", id)
			} else if is.Listed {
				lobbydb.List(t, id)
			}
		}
		for number := len(was.Boards); number < len(is.Boards); number++ {
			b := is.Boards[number]
			for seat, side := range b.Sides {
				t.Exec(`INSERT INTO tournament_sides (tournament_id, board, seat, round, entrant, match_id, result, points)
					VALUES ($1, $2, $3, $4, $5, NULLIF($6, ''), $7, 0)`, is.ID, number, seat, b.Round, side.Entrant, b.Match, string(side.Result))
			}
		}
	})
}

// Follow stores a board's result, in the transaction that ends its match.
func Follow(t *store.Tx, change play.Change) {
	game := change.Game.Status()
	if game.Outcome == nil || change.Before.Outcome != nil {
		return
	}
	if t.Exec("UPDATE tournaments SET version = version + 1 WHERE id IN (SELECT tournament_id FROM tournament_sides WHERE match_id = $1)", change.Match) == 0 {
		return
	}
	for seat, points := range game.Scores {
		t.Exec("UPDATE tournament_sides SET result = $3, points = $4 WHERE match_id = $1 AND seat = $2",
			change.Match, seat, string(tournament.ResultOf(game, play.Seat(seat))), points)
	}
}
