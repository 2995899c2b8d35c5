package accountdb

import (
	"cmp"
	"strings"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

const (
	// stepRows is the work in one step of a removal, counted in events deleted. That is about six matches.
	stepRows = 1200
	// seatRows is what giving up a seat counts as.
	seatRows = 12
)

// pile is a table that grows for as long as its player plays, and so is cleared in steps.
type pile struct {
	table string
	// key is the primary key of a table that SQLite keeps with no rowid.
	key string
	// dropped is the condition, as for moveUnless, that an heir does not get a row.
	dropped string
	// rows is what each of its rows counts as.
	rows int64
}

// mergedAtOnce is for a table of which the heir has already had their share.
const mergedAtOnce = "$2 <> ''"

var piles = []pile{
	{"seen", "player_id, kind, item", clash("kind", "item"), 2},
	{"met_words", "player_id, game, word", clash("game", "word"), 2},
	{"training_cards", "player_id, kind, item", clash("kind", "item"), 3},
	{"training_days", "player_id, day, kind, earned_as", clash("day", "kind", "earned_as"), 2},
	{"uplink_matches", "", clash("match_id"), 100},
	{"rating_changes", "", mergedAtOnce, 6},
	{"fives_games", "", mergedAtOnce, 6},
	{"cryptic_results", "", mergedAtOnce, 6},
	{"arena_dailies", "", mergedAtOnce, 6},
}

// inSteps is the merge rule of seats, and of the piles that have a condition of their own: it leaves them to clearSome.
func inSteps(*store.Tx, holding, string, string) {}

// clearSome does one step of a removal, and deletes the player if that leaves no history. Player and heir must be locked.
func clearSome(t *store.Tx, player, heir string) {
	left := stepRows - leaveSeats(t, player, heir)
	for _, p := range piles {
		for cleared := int64(1); cleared > 0 && left > 0; left -= cleared * p.rows {
			cleared = p.clear(t, player, heir, max(left/p.rows, 1))
		}
	}
	if left > 0 {
		t.Exec("DELETE FROM players WHERE id = $1", player)
	}
}

// leaveSeats works back from the latest match, which opponents are likeliest to look at, and returns the work done.
// Where a guest played their heir, the guest's seat is left to nobody.
func leaveSeats(t *store.Tx, player, heir string) (work int64) {
	const latest = "FROM seats WHERE player_id = $1 ORDER BY created_at DESC LIMIT 1"
	const others = "SELECT player_id FROM seats WHERE match_id = $1 AND COALESCE(player_id, $2) <> $2"
	for ; work < stepRows; work += seatRows {
		match := t.Text("SELECT match_id "+latest, player)
		if match == "" {
			break
		}
		t.Exec("UPDATE matches SET round = round WHERE id = $1", match) // so that of two who leave together, one is the last
		if heir == "" && t.Text(others+" LIMIT 1", match, player) == "" {
			work += matchdb.Delete(t, match)
			continue
		}
		// COALESCE keeps SQLite from searching all of the player's seats for the match.
		t.Exec(`UPDATE seats SET player_id = CASE WHEN $3 NOT IN (`+others+`) THEN NULLIF($3, '') END
			WHERE match_id = $1 AND COALESCE(player_id, '') = $2`, match, player, heir)
	}
	return work
}

// clear moves or deletes some of the player's rows, and returns how many.
func (p pile) clear(t *store.Tx, player, heir string, limit int64) int64 {
	exec := func(query string, args ...any) int64 {
		return t.Exec(strings.NewReplacer("{table}", p.table, "{column}", "player_id", "{row}", cmp.Or(p.key, t.RowID)).Replace(query), args...)
	}
	const some = " WHERE ({row}) IN (SELECT {row} FROM {table} WHERE player_id = $1 LIMIT "
	if heir == "" {
		return exec("DELETE FROM {table}"+some+"$2)", player, limit)
	}
	return exec("DELETE FROM {table}"+some+"$3) AND "+p.dropped, player, heir, limit) +
		exec("UPDATE {table} SET player_id = $2"+some+"$3) AND NOT ("+p.dropped+")", player, heir, limit)
}
