package store

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFullDatabaseIsNotReadyButStillReadsAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "wordhall.db"))
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		allow := func(pages int, wantReady bool) {
			if _, err := s.writer.(*groupWriter).db.Exec("PRAGMA max_page_count = " + strconv.Itoa(pages)); err != nil {
				t.Fatal(err)
			}
			for i := 0; !wantReady && s.SetFact(t.Context(), strconv.Itoa(i), strings.Repeat("x", 8000)) == nil; i++ {
				continue
			}
			time.Sleep(probeEvery)
			if err := s.Ping(t.Context()); (err == nil) != wantReady {
				t.Errorf("with room for %d pages: %v", pages, err)
			}
			if _, err := s.Fact(t.Context(), "anything", ""); err != nil {
				t.Errorf("reading: %v", err)
			}
		}
		allow(1e6, true)
		allow(1, false)
		allow(1e6, true)
	})
}
