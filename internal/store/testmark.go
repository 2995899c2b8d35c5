package store

import (
	"context"

	"github.com/wordhall/wordhall/internal/reason"
)

// MarkForTests marks an unused database, for good, as one whose clocks may run
// fast. It refuses one that anybody has played on at the true pace.
func (s *DB) MarkForTests(ctx context.Context) error {
	return s.Write(ctx, func(t *Tx) {
		marked := t.Exec(`
			INSERT INTO facts (name, value) SELECT 'test', 'yes'
			WHERE NOT EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM facts WHERE name = 'test')
			ON CONFLICT (name) DO UPDATE SET value = excluded.value`)
		if marked == 0 {
			t.Fail(reason.New("store.not-test"))
		}
	})
}
