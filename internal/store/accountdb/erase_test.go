package accountdb_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// onDisk returns the database with its log.
func onDisk(path string) []byte {
	file, _ := os.ReadFile(path)
	log, _ := os.ReadFile(path + "-wal")
	return append(file, log...)
}

func TestADeletedAccountsEmailIsInNeitherTheFileNorItsLog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	storetest.Visit(t, path, func(db *store.DB) {
		kept := signIn(t, db, "kept@example.org", "")
		for email, before := range map[string]string{
			"ada@example.org": "INSERT INTO passes (code_hash, email, expires_at) VALUES ('a', 'ada@example.org', 0)",
			"bo@example.org":  "UPDATE standings SET banned = 1",
			"cy@example.org": `PRAGMA secure_delete = OFF;
				INSERT INTO identities SELECT 'stray', subject, player_id, label, 0 FROM identities WHERE subject LIKE 'cy%';
				DELETE FROM identities WHERE provider = 'stray'`,
		} {
			player := signIn(t, db, email, "")
			_, err := ratingdb.New(db).Pardon(t.Context(), player) // gives them a standing
			must.Succeed(t, err)
			storetest.Execute(t, path, before)
			must.Succeed(t, accountdb.New(db).DeletePlayer(t.Context(), player))
			if bytes.Contains(onDisk(path), []byte(email)) {
				t.Errorf("%s is still there", email)
			}
		}
		if signIn(t, db, "kept@example.org", "") != kept {
			t.Error("another account was lost")
		}
	})
}

func TestWhatAnEarlierReleaseDeletedIsErasedOnOpening(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	storetest.Visit(t, path, func(*store.DB) {})
	storetest.Execute(t, path, `PRAGMA user_version = 0; PRAGMA secure_delete = OFF;
		INSERT INTO passes (code_hash, email, expires_at) VALUES ('a', 'ada@example.org', 0), ('b', '', 0); DELETE FROM passes WHERE code_hash = 'a'`)
	if !bytes.Contains(onDisk(path), []byte("ada@example.org")) {
		t.Fatal("nothing was left over")
	}
	storetest.Visit(t, path, func(*store.DB) {
		if bytes.Contains(onDisk(path), []byte("ada@example.org")) {
			t.Error("it is still there")
		}
	})
}
