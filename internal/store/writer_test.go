package store

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFailingWriteUndoesItselfButNotItsGroup(t *testing.T) {
	s, err := OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "wordhall.db"))
	if err != nil {
		t.Fatal(err)
	}
	note := func(t *Tx, name string) { t.Exec("INSERT INTO facts (name, value) VALUES ($1, 'group')", name) }
	var group []job
	for _, work := range []func(*Tx){
		func(t *Tx) { note(t, "a") },
		func(t *Tx) { note(t, "b"); note(t, "a"); note(t, "c") },
		func(t *Tx) { note(t, "d"); t.Fail(errors.New("refused")) },
		func(t *Tx) { note(t, "e") },
	} {
		group = append(group, job{work: work, done: make(chan error, 1)})
	}
	s.writer.(*groupWriter).commit(group)
	for i, fails := range []bool{false, true, true, false} {
		if err := <-group[i].done; (err != nil) != fails {
			t.Errorf("write %d: %v", i, err)
		}
	}
	kept, err := Collect(t.Context(), s, Column[string],
		"SELECT name FROM facts WHERE value = 'group' ORDER BY name")
	if !slices.Equal(kept, []string{"a", "e"}) {
		t.Errorf("kept %q: %v", kept, err)
	}
	if err := s.Close(); err != nil {
		t.Error(err)
	}
	if err := s.Write(t.Context(), func(*Tx) {}); !errors.Is(err, errClosed) {
		t.Errorf("a write after Close: %v", err)
	}
}
