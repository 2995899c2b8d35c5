package accountdb

import (
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

// mergeGuest gives an account a guest's rows, and removes the guest with whatever was left. Both must be locked.
func mergeGuest(t *store.Tx, guest account.Player, into string) {
	refuseIfPlaying(t, guest.ID)
	if guest.Name != "" {
		t.Exec("UPDATE players SET name = $2, avatar = $3, colour = $4 WHERE id = $1 AND name = ''", into, guest.Name, guest.Avatar, guest.Colour)
	}
	for _, h := range holdings {
		if h.merge != nil {
			h.merge(t, h, guest.ID, into)
		}
	}
	remove(t, guest.ID, into)
	// One of the two may have befriended someone whom the other had blocked.
	t.Exec(`DELETE FROM friends WHERE (player_id = $1 OR friend_id = $1) AND EXISTS (SELECT 1 FROM blocks
		WHERE blocks.player_id = friends.player_id AND blocked_id = friend_id OR blocks.player_id = friend_id AND blocked_id = friends.player_id)`, into)
}

type mergeRule func(t *store.Tx, h holding, guest, into string)

// moveUnless moves each of the guest's rows for which no condition holds. In a condition
// $2 is the account, and {table} and {column} are the holding's.
func moveUnless(conditions ...string) mergeRule {
	return func(t *store.Tx, h holding, guest, into string) {
		query := "UPDATE {table} SET {column} = $2 WHERE {column} = $1 AND NOT (" + strings.Join(conditions, " OR ") + ")"
		t.Exec(strings.NewReplacer("{table}", h.table, "{column}", h.column).Replace(query), guest, into)
	}
}

// clash is the condition that the account has a row of its own that is alike in these columns.
func clash(columns ...string) string {
	terms := []string{"kept.{column} = $2"}
	for _, column := range columns {
		terms = append(terms, fmt.Sprintf("kept.%[1]s = {table}.%[1]s", column))
	}
	return "EXISTS (SELECT 1 FROM {table} kept WHERE " + strings.Join(terms, " AND ") + ")"
}

const accountIsRated = "EXISTS (SELECT 1 FROM standings WHERE standings.player_id = $2 AND standings.games > 0)"

// mergeFivesGames lets the guest's game replace one that the account only opened.
func mergeFivesGames(t *store.Tx, h holding, guest, into string) {
	t.Exec(`DELETE FROM fives_games WHERE player_id = $2 AND guesses = '' AND attempts = 0
		AND (day, rules) IN (SELECT day, rules FROM fives_games WHERE player_id = $1 AND guesses <> '' AND (day > 0 OR attempts = 0))`, guest, into)
	// The condition on kept is that of the index by day, so that it can be used.
	moveUnless(`(day > 0 OR attempts = 0) AND EXISTS (SELECT 1 FROM fives_games kept
		WHERE kept.player_id = $2 AND kept.day = fives_games.day AND kept.rules = fives_games.rules AND (kept.day > 0 OR kept.attempts = 0))`)(t, h, guest, into)
}

// mergeFivesBests keeps the better of two bests, and takes the other out of the totals, where one person counts once.
func mergeFivesBests(t *store.Tx, h holding, guest, into string) {
	t.Exec(`UPDATE fives_worths SET players = players - 1 WHERE (kind, worth) IN (
		SELECT kind, min(worth) FROM fives_bests WHERE player_id IN ($1, $2) GROUP BY kind HAVING count(*) = 2)`, guest, into)
	t.Exec(`DELETE FROM fives_bests WHERE player_id = $2
		AND worth < (SELECT worth FROM fives_bests better WHERE better.player_id = $1 AND better.kind = fives_bests.kind)`, guest, into)
	moveUnless(clash("kind"))(t, h, guest, into)
}

// mergeStandings keeps the account's rating, unless it has no rated games: two ratings cannot be added.
func mergeStandings(t *store.Tx, _ holding, guest, into string) {
	if t.Text("SELECT player_id FROM standings WHERE player_id = $1", guest) == "" {
		return
	}
	records := map[string]integrity.Record{}
	for _, id := range []string{min(guest, into), max(guest, into)} {
		records[id] = ratingdb.LockRecord(t, id)
	}
	kept, other := records[into], records[guest]
	if kept.Games == 0 {
		kept.Rating, kept.Games = other.Rating, other.Games
		t.Exec(`UPDATE standings SET (idle_since, week, week_gain) = (SELECT idle_since, week, week_gain FROM standings WHERE player_id = $1)
			WHERE player_id = $2`, guest, into)
	}
	ratingdb.SaveRecord(t, into, withSanctions(kept, other))
	ratingdb.Relist(t, into)
}

// mergeReports drops what a guest and the account that they join said of each other, since reports outlive the guest.
func mergeReports(t *store.Tx, h holding, guest, account string) {
	t.Exec("DELETE FROM reports WHERE player_id = $1 AND reported_id = $2 OR player_id = $2 AND reported_id = $1", guest, account)
	moveUnless(clash("match_id"))(t, h, guest, account)
}
