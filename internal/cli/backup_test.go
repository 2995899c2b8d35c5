package cli

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
)

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	must.Succeed(t, errors.Join(errs...))
}

// inEmptyFolder has the commands run in a new folder, with the data folder "data" beneath it.
func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("WORDHALL_DATA_DIR", "data")
}

func addPlayer(t *testing.T, id string) {
	t.Helper()
	db, err := app.OpenStore(t.Context(), "data", "")
	succeed(t, err)
	succeed(t, arenatest.Enrol(t.Context(), db, id), db.Close())
}

func valueIn(t *testing.T, path, query string) (value string) {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.ToSlash(path)+"?mode=ro")
	succeed(t, err)
	succeed(t, db.QueryRow(query).Scan(&value), db.Close())
	return value
}

func expectPlayers(t *testing.T, path, want string) {
	t.Helper()
	if got := valueIn(t, path, "SELECT group_concat(id, ' ' ORDER BY id) FROM players"); got != want {
		t.Errorf("%s holds %s, want %s", path, got, want)
	}
}

func expectFiles(t *testing.T, pattern string, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob(pattern); !slices.Equal(got, want) {
		t.Errorf("%s is %v, want %v", pattern, got, want)
	}
}

func TestOnlyACommandThatAddsSomethingCreatesADatabase(t *testing.T) {
	inEmptyFolder(t)
	for _, line := range []string{"backup copy.db", "admin reports", "admin flags", "admin ban X", "admin clear X", "packs remove x"} {
		expect(t, line, failed, "There is no Wordhall database at")
	}
	expect(t, "move --database-url postgres://127.0.0.1/unused", failed, "nothing to move")
	expect(t, "solve letters abc --pack club", failed, "club")
	expect(t, "packs list", done, "No packs")
	expectFiles(t, "*")
}

func TestReadingAnOlderDatabaseLeavesItAndItsCopyAsThatReleaseHadThem(t *testing.T) {
	scripts, _ := filepath.Abs("../store/migrations")
	inEmptyFolder(t)
	succeed(t, os.Mkdir("data", 0o700))
	db, _ := sql.Open("sqlite", "data/wordhall.db?_pragma=journal_mode(WAL)")
	older, err := goose.NewProvider(goose.DialectSQLite3, db, os.DirFS(scripts))
	succeed(t, err)
	_, err = older.UpTo(t.Context(), 3)
	succeed(t, err, db.Close())
	before, _ := os.ReadFile("data/wordhall.db")

	expect(t, "backup copy.db", done, "Wrote")
	expect(t, "admin flags", done, "Nobody is flagged")
	if after, _ := os.ReadFile("data/wordhall.db"); !bytes.Equal(before, after) {
		t.Error("the original was changed")
	}
	if version := valueIn(t, "copy.db", "SELECT max(version_id) FROM goose_db_version"); version != "3" {
		t.Errorf("the copy is of version %s", version)
	}
}

func TestABackupIsPrivateAndOverwritesNothing(t *testing.T) {
	inEmptyFolder(t)
	addPlayer(t, "ADA")
	expect(t, "backup copy.db", done, "Wrote")
	addPlayer(t, "BO")
	expect(t, "backup copy.db", failed, "already exists")
	expect(t, "backup nowhere/copy.db", failed, "could not be written")
	expectPlayers(t, "copy.db", "ADA")
	expectFiles(t, "*", "copy.db", "data")
	if info, _ := os.Stat("copy.db"); runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the copy has mode %v", info.Mode())
	}
}

func TestRestoringKeepsWhatItReplaces(t *testing.T) {
	inEmptyFolder(t)
	addPlayer(t, "ADA")
	expect(t, "backup copy.db", done)
	addPlayer(t, "BO")
	var r restored
	succeed(t, json.Unmarshal([]byte(run(t, "", "restore", "copy.db", "--json").out), &r))
	expectPlayers(t, r.Kept, "ADA BO")
	addPlayer(t, "CY")
	expectPlayers(t, r.Database, "ADA CY")

	expect(t, "restore copy.db --data-dir new", done, "had no database before")
	expectPlayers(t, "new/wordhall.db", "ADA")
	succeed(t, os.WriteFile("new/wordhall.db", []byte("damaged"), 0o600), os.WriteFile("new/wordhall.db-wal", []byte("stale"), 0o600))
	expect(t, "restore copy.db --data-dir new", done, "is kept as")
	expectFiles(t, "new/wordhall.db-wal")
	expectPlayers(t, "new/wordhall.db", "ADA")
}

func TestABadBackupReplacesNothing(t *testing.T) {
	inEmptyFolder(t)
	addPlayer(t, "ADA")
	expect(t, "backup newer.db", done)
	whole, _ := os.ReadFile("newer.db")
	newer, _ := sql.Open("sqlite", "newer.db")
	_, err := newer.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, 1)")
	succeed(t, err, newer.Close(), os.WriteFile("half.db", whole[:len(whole)/2], 0o600), os.WriteFile("empty.db", nil, 0o600))
	for file, cause := range map[string]string{
		"half.db": "is damaged", "newer.db": "newer Wordhall", "empty.db": "no Wordhall backup", "absent.db": "no Wordhall backup", "data": "no Wordhall backup",
	} {
		expect(t, "restore "+file, failed, cause)
	}
	expectPlayers(t, "data/wordhall.db", "ADA")
	expectFiles(t, "data/*replaced*")
}

func TestAServerHasItsFolderToItselfButForCommandsThatShareIt(t *testing.T) {
	inEmptyFolder(t)
	addPlayer(t, "ADA")
	first, err := app.New(t.Context(), app.Config{DataDir: "data"})
	succeed(t, err)
	holder := "PID " + strconv.Itoa(os.Getpid())
	expect(t, "serve --addr 127.0.0.1:0", failed, "Another Wordhall is running", holder)
	expect(t, "admin ban ADA", done, "is banned")
	expect(t, "admin flags", done, "is banned")
	expect(t, "backup copy.db", done)
	expect(t, "restore copy.db", failed, holder)
	succeed(t, first.Close())

	unclaimed, err := app.OpenStore(t.Context(), "data", "")
	succeed(t, err)
	expect(t, "restore copy.db", failed, "Another program has")
	succeed(t, unclaimed.Close())
	expect(t, "restore copy.db", done)
	expect(t, "admin flags", done, "is banned")
	expectFiles(t, "data/*.partial")
}
