//go:build unix

package tenfoldtest

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/fives/race"
)

// addCrowd adds players who have each finished today's three dailies. One in ten is rated, and 200 are the veteran's friends.
func (v *veteran) addCrowd(crowd int) {
	const id, own = "1000000 + i", "player_id = {player}"
	const today, score = own + " AND day = {today}", "i % 60"
	v.copyRows("players", "id = {player}", crowd, changes{"id": id, "name": "'Player ' || i", "settings": "'{}'", "region": "'europe'"})
	v.copyRows("standings", own, crowd/10, changes{"player_id": id, "rating": "900 + i * 7919 % 1499", "region": "'europe'", "week_gain": "i % 301"})
	v.exec(fmt.Sprintf(`
		INSERT INTO pool_ratings (player_id, pool, rating, games, history) SELECT player_id, '%s', rating, 50, '[]' FROM standings;
		INSERT INTO friends (player_id, friend_id, created_at) SELECT {player}, %s, 0 FROM numbers WHERE i <= 200;
		INSERT INTO friends (player_id, friend_id, created_at) SELECT friend_id, player_id, 0 FROM friends`, race.Pool, id))

	// Years of play leave each of a player's rows on a page of its own. So theirs take odd places among the crowd's even ones.
	const firstRow = 100_000
	scatter := func(table, condition string, changed changes) {
		changed["rowid"] = fmt.Sprint(firstRow, " + 2 * i")
		v.copyRows(table, condition, crowd, changed)
		v.exec(fmt.Sprintf("UPDATE %s SET rowid = %d + 1 + 2 * (rowid * 7919 %% %d) WHERE rowid < %[2]d", table, firstRow, crowd))
	}
	scatter("fives_games", today, changes{"id": id, "player_id": id, "guesses": "word", "attempts": "1"})
	scatter("cryptic_results", today, changes{"player_id": id, "play_id": id, "place": "i"})
	scatter("matches", "id = '"+v.dailyArena+"'", changes{"id": id, "options": "'{}'", "seed": "''", "repeats": "'null'"})
	scatter("seats", "match_id = '"+v.dailyArena+"'", changes{"match_id": id, "player_id": id, "score": score})
	scatter("arena_dailies", today, changes{"match_id": id, "player_id": id, "score": score})

	v.exec(fmt.Sprintf(`
		UPDATE fives_finishes SET players = players + %[1]d;
		UPDATE cryptic_tallies SET players = players + %[1]d;
		DELETE FROM arena_daily_scores;
		INSERT INTO arena_daily_scores (day, score, players) SELECT day, score, count(*) FROM arena_dailies GROUP BY day, score;
		UPDATE cryptic_days SET solvers = solvers + %[1]d;
		INSERT OR REPLACE INTO fives_worths (kind, worth, players) SELECT 'daily', i, %[1]d / 2000 FROM numbers WHERE i <= 2000`, crowd))
}
