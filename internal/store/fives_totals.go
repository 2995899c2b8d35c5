package store

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
)

// countFirstFinish adds a game that has just ended to its word's totals, unless its player had finished that word before.
func countFirstFinish(t *tx, id string) {
	t.exec(`INSERT INTO fives_finishes (word, attempts, players, skill)
		SELECT word, attempts, 1, skill FROM fives_games this WHERE id = $1 AND NOT EXISTS (
			SELECT 1 FROM fives_games WHERE player_id = this.player_id AND word = this.word AND attempts > 0 AND id <> this.id)
		ON CONFLICT (word, attempts) DO UPDATE SET players = fives_finishes.players + 1, skill = fives_finishes.skill + excluded.skill`, id)
}

// FivesFinishes counts how everyone's first games on a word ended.
func (s *Store) FivesFinishes(ctx context.Context, word string) (finishes difficulty.Finishes, err error) {
	counts, err := countsBy[int](ctx, s, "SELECT attempts, players FROM fives_finishes WHERE word = $1", word)
	for i := range finishes {
		finishes[i] = counts[i+1]
	}
	return finishes, err
}

// FivesPlays sums everyone's first games, for each word that has any.
func (s *Store) FivesPlays(ctx context.Context) (map[string]fives.Plays, error) {
	plays := map[string]fives.Plays{}
	_, err := collect(ctx, s, func(row *sql.Rows, word *string) error {
		var p fives.Plays
		err := row.Scan(word, &p.Games, &p.Attempts, &p.Skill)
		plays[*word] = p
		return err
	}, "SELECT word, SUM(players), SUM(players * attempts), SUM(skill) FROM fives_finishes GROUP BY word")
	return plays, err
}

// RaiseFivesBest enters a player in the standings, or moves them up.
func (s *Store) RaiseFivesBest(ctx context.Context, player string, kind fives.Kind, best fives.Worth) error {
	var old int
	err := s.readers.QueryRowContext(ctx, "SELECT COALESCE(MAX(worth), -1) FROM fives_bests WHERE player_id = $1 AND kind = $2",
		player, string(kind)).Scan(&old)
	if err != nil || int(best) <= old {
		return err
	}
	return s.write(ctx, func(t *tx) {
		// Of two requests at once only one finds the old worth, so the player is counted once.
		moved := t.exec(`INSERT INTO fives_bests (player_id, kind, worth) VALUES ($1, $2, $3)
			ON CONFLICT (player_id, kind) DO UPDATE SET worth = excluded.worth WHERE fives_bests.worth = $4`, player, string(kind), int(best), old)
		if moved == 1 {
			t.exec("UPDATE fives_worths SET players = players - 1 WHERE kind = $1 AND worth = $2", string(kind), old)
			t.exec(`INSERT INTO fives_worths (kind, worth, players) VALUES ($1, $2, 1)
				ON CONFLICT (kind, worth) DO UPDATE SET players = fives_worths.players + 1`, string(kind), int(best))
		}
	})
}

// FivesWorths counts the players whose best streak has each worth.
func (s *Store) FivesWorths(ctx context.Context, kind fives.Kind) (map[fives.Worth]int, error) {
	return countsBy[fives.Worth](ctx, s, "SELECT worth, players FROM fives_worths WHERE kind = $1 AND players > 0", string(kind))
}

// countsBy reads rows of a key and a count.
func countsBy[Key comparable](ctx context.Context, s *Store, query string, args ...any) (map[Key]int, error) {
	counts := map[Key]int{}
	_, err := collect(ctx, s, func(row *sql.Rows, key *Key) error {
		var count int
		err := row.Scan(key, &count)
		counts[*key] = count
		return err
	}, query, args...)
	return counts, err
}
