package upgrade

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// open connects to the database that restore's flags lead to.
func open(t *testing.T, flags []string) *sql.DB {
	driver, address := "sqlite", filepath.Join(flags[1], "wordhall.db")+"?_pragma=busy_timeout(10000)"
	if len(flags) > 2 {
		driver, address = "pgx", flags[3]
	}
	db, err := sql.Open(driver, address)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

func texts(t *testing.T, db *sql.DB, query string, args ...any) (all []string) {
	rows, err := db.QueryContext(t.Context(), query, args...)
	check(t, err)
	defer rows.Close()
	for rows.Next() {
		var text string
		check(t, rows.Scan(&text))
		all = append(all, text)
	}
	check(t, rows.Err())
	return all
}

func TestAFinishedMatchOfSchema11IsCompactedAndReadsByteForByteTheSame(t *testing.T) {
	then := decode[release](t, readFile(t, schema11+"answers.json"))
	data := restore(t, schema11)
	db := open(t, data)
	events := texts(t, db, "SELECT event FROM events WHERE match_id = $1 ORDER BY seq", then.Finished)
	rounds := texts(t, db, "SELECT record FROM rounds WHERE match_id = $1 ORDER BY number", then.Finished)

	s := serve(t, data, then.Tokens)
	const loose = `SELECT id FROM matches WHERE ending IS NOT NULL
		AND id IN (SELECT match_id FROM events UNION SELECT match_id FROM earlier_events UNION SELECT match_id FROM rounds)`
	for giveUp := time.Now().Add(time.Minute); len(texts(t, db, loose)) > 0; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("finished matches still have their rows")
		}
	}

	s.expectReads(then.Reads)
	_, want, _ := strings.Cut(readFile(t, schema11+"match.log"), "\n") // the heading has gained fields
	if _, log, _ := strings.Cut(s.get("zoe", "/matches/"+then.Finished+"/log"), "\n"); log != want {
		t.Errorf("the log is now\n%s", log)
	}
	exported := s.get("zoe", "/me/export")
	expectRows(t, decode[export](t, readFile(t, schema11+"export.json")), decode[export](t, exported))
	var rows []string
	for i, event := range events {
		rows = append(rows, fmt.Sprintf(`{"event":%s,"match_id":%q,"seq":%d}`, event, then.Finished, i+1))
	}
	if len(rows) == 0 || !strings.Contains(exported, strings.Join(rows, ",")) {
		t.Error("the export's events have changed")
	}
	for i, round := range rounds {
		if !strings.Contains(exported, fmt.Sprintf(`"match_id":%q,"number":%d,"record":%s}`, then.Finished, i+1, round)) {
			t.Errorf("the export's round %d has changed", i+1)
		}
	}
}
