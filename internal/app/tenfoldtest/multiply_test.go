//go:build unix

package tenfoldtest

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// days is three years of each daily. While the calendar is younger than that, they run on past today.
const days = 1100

// multiply copies the veteran's games into a long history, and adds a crowd. The site must be stopped.
func (v *veteran) multiply(crowd int) {
	file := app.DatabaseFile(v.Site.DataDir)
	storetest.Visit(v.b, file, func(db *store.DB) { must.Succeed(v.b, matchdb.New(db).Compact(v.b.Context())) })
	var err error
	v.db, err = sql.Open("sqlite", file+"?_pragma=busy_timeout(10000)")
	must.Succeed(v.b, err)
	v.b.Cleanup(func() { _ = v.db.Close() })
	v.db.SetMaxOpenConns(1)
	v.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000; PRAGMA temp_store = MEMORY; BEGIN")
	v.exec(`CREATE TEMP TABLE numbers (i INTEGER PRIMARY KEY);
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ` + strconv.Itoa(crowd) + ") INSERT INTO numbers SELECT i FROM n")
	v.copyMatches()
	v.copyTheRest()
	v.addCrowd(crowd)
	v.exec("COMMIT; PRAGMA cache_size = -2000; PRAGMA journal_mode = WAL")
}

func (v *veteran) exec(script string) {
	v.b.Helper()
	today, _ := daily.Parse(v.today)
	script = strings.NewReplacer("{player}", "'"+v.id+"'", "{today}", strconv.Itoa(int(today))).Replace(script)
	if _, err := v.db.Exec(script); err != nil {
		v.b.Fatalf("%v in %.500s", err, script)
	}
}

func (v *veteran) texts(query string, args ...any) (all []string) {
	var list string
	must.Succeed(v.b, v.db.QueryRow("SELECT json_group_array(name) FROM ("+query+")", args...).Scan(&list))
	must.Succeed(v.b, json.Unmarshal([]byte(list), &all))
	return all
}

// changes has SQL, by column, for what a copy has in place of the original's value. In it, i counts the copies from 1.
type changes map[string]string

// copyRows makes so many copies of each of a table's rows that meet a condition. It asks the database for the columns.
func (v *veteran) copyRows(table, condition string, count int, changed changes) {
	v.b.Helper()
	columns := v.texts("SELECT name FROM pragma_table_info($1)", table)
	if changed["rowid"] != "" {
		columns = append(columns, "rowid")
	}
	values := make([]string, len(columns))
	for i, column := range columns {
		values[i] = cmp.Or(changed[column], column)
	}
	v.exec(fmt.Sprintf(`CREATE TEMP TABLE originals AS SELECT * FROM %[1]s WHERE %[2]s;
		INSERT OR IGNORE INTO %[1]s (%[3]s) SELECT %[4]s FROM numbers CROSS JOIN originals WHERE i <= %[5]d; DROP TABLE originals`,
		table, condition, strings.Join(columns, ", "), strings.Join(values, ", "), count))
}

// earlier spreads the times of so many copies over the three years.
func earlier(column string, count int) string {
	return fmt.Sprintf("%s - i * %d", column, days*24*time.Hour.Milliseconds()/int64(count))
}

// copyMatches makes 10,000 Arena matches, 1,000 races and 100 rooms, each with its rows in every table that refers to matches.
func (v *veteran) copyMatches() {
	references := v.texts(`SELECT tables.name || ' ' || "from" AS name FROM sqlite_schema tables, pragma_foreign_key_list(tables.name) WHERE "table" = 'matches'`)
	taken := v.texts("SELECT match_id AS name FROM link_takers")[0]
	for id, count := range map[string]int{v.rated: 5000, v.won: 3000, v.lost: 900, v.dailyArena: days, v.race: 1000, v.room.ID: 100, taken: 1000} {
		copied := fmt.Sprintf("'%s' || printf('%%05d', i)", id[5:])
		for _, reference := range append(references, "matches id") {
			table, column, _ := strings.Cut(reference, " ")
			v.copyRows(table, column+" = '"+id+"'", count, changes{
				column: copied, "code": "code || i", "day": "i", "created_at": earlier("created_at", count), "finished_at": earlier("finished_at", count),
			})
		}
	}
	v.copyRows("room_members", "TRUE", 100, changes{"room_id": "substr(room_id, 6) || printf('%05d', i)"})
	v.exec("UPDATE matches SET ending = 'stopped' WHERE id IN (SELECT id FROM rooms WHERE id <> '" + v.room.ID + "')")
}

// copyTheRest adds what that much play leaves behind it, 5,000 games of Fives, and the other dailies.
func (v *veteran) copyTheRest() {
	const own = "player_id = {player}"
	v.copyRows("game_links", own, 1000, changes{"code": "code || i", "match_id": "match_id || i"})
	v.copyRows("race_links", own, 1000, changes{"code": "code || i", "source": "source || i"})
	v.copyRows("tournaments", "TRUE", 500, changes{"id": "id || i", "status": "'finished'", "created_at": earlier("created_at", 500)})
	for _, table := range []string{"tournament_organisers", "tournament_entrants"} {
		v.copyRows(table, own, 500, changes{"tournament_id": "tournament_id || i"})
	}
	v.copyRows("training_days", own, days, changes{"day": "day - i"})
	v.copyRows("training_cards", own, 3000, changes{"item": "item || i", "trained": "i % 2", "due_at": earlier("due_at", 3000)})
	v.copyRows("cryptic_results", own, days, changes{"day": "i", "play_id": "play_id || i"})

	answers := fives.Answers(solver.Classic)
	var nines []string
	for entry := range lexicon.Builtin(lexicon.UK).All() {
		if len(entry.Word) == 9 {
			nines = append(nines, entry.Word)
		}
	}
	v.exec(fmt.Sprintf(`CREATE TEMP TABLE words (game TEXT, n INTEGER, text TEXT, PRIMARY KEY (game, n));
		INSERT INTO words SELECT 'fives', key, value FROM json_each('%s');
		INSERT INTO words SELECT 'arena', key, value FROM json_each('%s') WHERE key < 6000;
		INSERT INTO words SELECT 'cryptic', key, value FROM json_each('%[2]s') WHERE key BETWEEN 6000 AND 6000 + %d;
		INSERT OR IGNORE INTO met_words (player_id, game, word, source, ref, number, clue, met_at)
		SELECT {player}, game, text, CASE game WHEN 'arena' THEN 'nine' ELSE game || '-day' END, '%s', 1,
			iif(game = 'cryptic', 'Strange tales of a roof covering (5)', ''), %d - abs(random() %% 90000000000) FROM words;
		INSERT OR IGNORE INTO seen (player_id, kind, item, seen_at) SELECT {player}, 'conundrum', text, n FROM words WHERE game = 'arena' AND n < 1500`,
		store.JSON(answers), store.JSON(nines), days, v.won, store.Now()))
	word := fmt.Sprintf("(SELECT text FROM words WHERE game = 'fives' AND n = i %% %d)", len(answers))
	for kind, count := range map[fives.Kind]int{fives.Daily: days, fives.AfterPlay: 5000 - days} {
		v.copyRows("fives_games", fmt.Sprintf("kind = '%s'", kind), count, changes{
			"id": "id || i", "day": "iif(day > 0, i, 0)", "word": word, "guesses": "'crane moist bulky ' || " + word, "attempts": "4", "played_at": earlier("played_at", count),
		})
	}
}
