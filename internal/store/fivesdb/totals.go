package fivesdb

import (
	"context"
	"database/sql"
	"strconv"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crowddb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// countFirstFinish adds a game that has just ended to its word's totals, unless its player had finished that word before.
// Each set of rules has its own.
func countFirstFinish(t *store.Tx, g fives.Game, from daily.Source) {
	rules, crowd := g.Rules().String(), "fives "+g.Word
	if g.Rules() != solver.Classic {
		crowd += " " + rules
	}
	earlier := t.Text("SELECT id FROM fives_games WHERE player_id = $1 AND word = $2 AND rules = $3 AND attempts > 0 AND id <> $4 LIMIT 1",
		g.Player, g.Word, rules, g.ID)
	if earlier == "" && crowddb.Join(t, crowd, from) {
		t.Exec(`INSERT INTO fives_finishes (word, attempts, players, skill, rules) VALUES ($1, $2, 1, $3, $4)
			ON CONFLICT (rules, word, attempts) DO UPDATE SET players = fives_finishes.players + 1, skill = fives_finishes.skill + excluded.skill`,
			g.Word, g.Attempts(), float64(g.Skill), rules)
	}
}

// FivesFinishes counts how everyone's first games on a word ended.
func (s Store) FivesFinishes(ctx context.Context, rules solver.Rules, word string) (difficulty.Finishes, error) {
	counts, err := store.CollectMap(ctx, s.DB, store.Pair[int, int], "SELECT attempts, players FROM fives_finishes WHERE rules = $1 AND word = $2", rules.String(), word)
	finishes := make(difficulty.Finishes, rules.Miss())
	for i := range finishes {
		finishes[i] = counts[i+1]
	}
	return finishes, err
}

// FivesPlays sums everyone's first games, for each word that has any.
func (s Store) FivesPlays(ctx context.Context, rules solver.Rules) (map[string]fives.Plays, error) {
	return store.CollectMap(ctx, s.DB, func(row *sql.Rows, word *string, p *fives.Plays) error {
		return row.Scan(word, &p.Games, &p.Attempts, &p.Skill)
	}, "SELECT word, SUM(players), SUM(players * attempts), SUM(skill) FROM fives_finishes WHERE rules = $1 GROUP BY word", rules.String())
}

// RaiseFivesBest enters the player of a finished game in the standings of its kind, or moves them up.
func (s Store) RaiseFivesBest(ctx context.Context, g fives.Game, best fives.Worth, from daily.Source) error {
	const counted = "SELECT CAST(COALESCE(MAX(worth), -1) AS TEXT) FROM fives_bests WHERE player_id = $1 AND kind = $2"
	kind, old := string(g.Kind), 0
	if err := s.Row(ctx, counted, g.Player, kind).Scan(&old); err != nil || int(best) <= old {
		return err
	}
	return s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, g.Player)
		// Of two requests at once only one still finds the old worth, so the player is counted once.
		if t.Text(counted, g.Player, kind) != strconv.Itoa(old) || !crowddb.Join(t, "standings "+g.Word, from) {
			return
		}
		t.Exec(`INSERT INTO fives_bests (player_id, kind, worth) VALUES ($1, $2, $3)
			ON CONFLICT (player_id, kind) DO UPDATE SET worth = excluded.worth`, g.Player, kind, int(best))
		t.Exec("UPDATE fives_worths SET players = players - 1 WHERE kind = $1 AND worth = $2", kind, old)
		t.Exec(`INSERT INTO fives_worths (kind, worth, players) VALUES ($1, $2, 1)
			ON CONFLICT (kind, worth) DO UPDATE SET players = fives_worths.players + 1`, kind, int(best))
	})
}

// FivesWorths counts the players whose best streak has each worth.
func (s Store) FivesWorths(ctx context.Context, kind fives.Kind) (map[fives.Worth]int, error) {
	return store.CollectMap(ctx, s.DB, store.Pair[fives.Worth, int], "SELECT worth, players FROM fives_worths WHERE kind = $1 AND players > 0", string(kind))
}
