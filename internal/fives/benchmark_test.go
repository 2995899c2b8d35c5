package fives_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
)

// BenchmarkPercentile reads a result, which holds the percentile, when so many others have played the same word.
func BenchmarkPercentile(b *testing.B) {
	for _, games := range []int{1_000, 1_000_000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "wordhall.db")
			db := must.Have(store.OpenSQLite(b.Context(), path))
			defer db.Close()
			h := hallOn(b, db)
			player := h.enrol()
			v := h.open(player, 10)
			h.finish(player, v, 4)
			copyGame(path, games)
			for b.Loop() {
				if must.Have(h.Result(b.Context(), player, v.ID, h.from)).Crowd.Estimated {
					b.Fatal("the stored games were not counted")
				}
			}
		})
	}
}

// copyGame gives the one stored game to many other players, as playing each would take too long.
func copyGame(path string, copies int) {
	db := must.Have(sql.Open("sqlite", path))
	defer db.Close()
	must.Have(db.Exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < $1)
		INSERT INTO fives_games (id, player_id, kind, day, word, guesses, hard, attempts, difficulty, tier, skill, played_at)
		SELECT printf('%07d', n), printf('%07d', n), kind, day, word, guesses, hard, n % 7 + 1, difficulty, tier, skill, played_at
		FROM copies, (SELECT * FROM fives_games LIMIT 1)`, copies))
	must.Have(db.Exec("REPLACE INTO fives_finishes SELECT word, attempts, COUNT(*), SUM(skill), rules FROM fives_games GROUP BY word, attempts"))
}
