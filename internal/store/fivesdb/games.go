package fivesdb

import (
	"context"
	"database/sql"
	"strings"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
	"github.com/wordhall/wordhall/internal/store/wordlistdb"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// DealFives adds a game unless another holds its place, and returns whichever does.
func (s Store) DealFives(ctx context.Context, g fives.Game) (fives.Game, error) {
	if err := s.Write(ctx, func(t *store.Tx) { insertFives(t, g, "DO NOTHING") }); err != nil {
		return fives.Game{}, err
	}
	return s.fivesGame(ctx, "player_id = $1 AND day = $2 AND rules = $3 AND (day > 0 OR attempts = 0)", g.Player, int(g.Day), g.Rules().String())
}

// insertFives is told in SQL what to do if another game holds the place.
func insertFives(t *store.Tx, g fives.Game, onConflict string) {
	t.Exec(`INSERT INTO fives_games (id, player_id, kind, day, word, guesses, hard, attempts, difficulty, tier, skill, played_at, offline, rules)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT `+onConflict,
		g.ID, g.Player, string(g.Kind), int(g.Day), g.Word, strings.Join(g.Guesses, " "), g.Hard, g.Attempts(),
		g.Rating.Difficulty, g.Rating.Tier, float64(g.Skill), g.Played.UnixMilli(), g.Offline, g.Rules().String())
}

// SaveFives stores a change to an unfinished game whose guesses are still as before, and reports whether they were.
func (s Store) SaveFives(ctx context.Context, g fives.Game, before []string, from daily.Source) (saved bool, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		if g.Over() {
			playerdb.Lock(t, g.Player)
		}
		saved = t.Exec(`UPDATE fives_games SET kind = $3, guesses = $4, hard = $5, attempts = $6, played_at = $7
			WHERE id = $1 AND guesses = $2 AND attempts = 0`,
			g.ID, strings.Join(before, " "), string(g.Kind), strings.Join(g.Guesses, " "), g.Hard, g.Attempts(), g.Played.UnixMilli()) == 1
		if saved && g.Over() {
			countFirstFinish(t, g, from)
			meetFivesAnswer(t, g)
		}
	})
	return saved, err
}

// FivesGame returns the player's game with that id, or [fives.ErrNoGame].
func (s Store) FivesGame(ctx context.Context, player, id string) (fives.Game, error) {
	return s.fivesGame(ctx, "id = $1 AND player_id = $2", id, player)
}

// FivesDay returns the player's game on a day's word, or [fives.ErrNoGame].
func (s Store) FivesDay(ctx context.Context, player string, day daily.Day) (fives.Game, error) {
	return s.fivesGame(ctx, "player_id = $1 AND day = $2 AND day > 0", player, int(day))
}

// FivesGames lists a player's games, the most recently played last.
func (s Store) FivesGames(ctx context.Context, player string) ([]fives.Game, error) {
	return s.fivesGames(ctx, "player_id = $1 ORDER BY played_at, id", player)
}

func (s Store) fivesGame(ctx context.Context, where string, args ...any) (fives.Game, error) {
	games, err := s.fivesGames(ctx, where, args...)
	return store.First(games, err, fives.ErrNoGame)
}

func (s Store) fivesGames(ctx context.Context, where string, args ...any) ([]fives.Game, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, g *fives.Game) error {
		var guesses, rules string
		var day, tier int64
		// Any other type of number or text is scanned by reflection, which a long history would feel.
		err := row.Scan(&g.ID, &g.Player, (*string)(&g.Kind), &day, &g.Word, &guesses, &g.Hard,
			&g.Rating.Difficulty, &tier, (*float64)(&g.Skill), store.FromMillis(&g.Played), &g.Offline, &rules)
		if err != nil {
			return err
		}
		g.Day, g.Rating.Tier, g.Guesses = daily.Day(day), int(tier), strings.Fields(guesses)
		mode, _, _ := strings.Cut(rules, "-")
		return g.Mode.UnmarshalText([]byte(mode))
	}, "SELECT id, player_id, kind, day, word, guesses, hard, difficulty, tier, skill, played_at, offline, rules FROM fives_games WHERE "+where, args...)
}

// AddOfflineFives keeps a finished game, outside the totals, in place of any unfinished one on its day.
func (s Store) AddOfflineFives(ctx context.Context, g fives.Game) error {
	return s.Write(ctx, func(t *store.Tx) {
		insertFives(t, g, `(player_id, day, rules) WHERE day > 0 OR attempts = 0 DO UPDATE
			SET kind = excluded.kind, guesses = excluded.guesses, hard = excluded.hard, attempts = excluded.attempts,
				played_at = excluded.played_at, offline = excluded.offline
			WHERE fives_games.attempts = 0`)
	})
}

func meetFivesAnswer(t *store.Tx, g fives.Game) {
	source := wordlist.FivesDay
	if g.Rules() != solver.Classic {
		source = wordlist.FivesOther
	} else if g.Kind == fives.AfterPlay {
		source = wordlist.FivesAfterPlay
	}
	wordlistdb.Meet(t, g.Player, wordlist.Entry{Game: wordlist.Fives, Word: g.Word, Source: source, Ref: g.ID, Number: int(g.Day)})
}
