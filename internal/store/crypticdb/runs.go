package crypticdb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"iter"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/store"
)

// CrypticRun returns the last run of imported clues that begins by a day, or the zero Run.
func (s Store) CrypticRun(ctx context.Context, by daily.Day) (run cryptic.Run, err error) {
	err = s.Row(ctx, `
		SELECT first_day, last_day, clues FROM cryptic_runs WHERE first_day <= $1 ORDER BY first_day DESC LIMIT 1`,
		by).Scan(&run.First, &run.Last, &run.Lines)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return run, err
}

// CountCrypticImports counts the imports that have been kept.
func (s Store) CountCrypticImports(ctx context.Context) (count int, err error) {
	err = s.Row(ctx, "SELECT count(*) FROM cryptic_imports").Scan(&count)
	return count, err
}

// AddCrypticImport keeps all of an import's runs or none, and reports whether its number was free.
func (s Store) AddCrypticImport(ctx context.Context, number int, runs iter.Seq2[cryptic.Run, error]) (added bool, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		added = t.Exec("INSERT INTO cryptic_imports (number, imported_at) VALUES ($1, $2) ON CONFLICT DO NOTHING", number, store.Now()) == 1
		if !added {
			return
		}
		for run, err := range runs {
			if t.Fail(cmp.Or(err, ctx.Err())); t.Err() != nil {
				return
			}
			t.Exec("INSERT INTO cryptic_runs (first_day, last_day, import_number, clues) VALUES ($1, $2, $3, $4)",
				run.First, run.Last, number, run.Lines)
		}
	})
	return added, err
}
