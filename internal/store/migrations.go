package store

import (
	"context"
	"database/sql"
	"embed"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// scripts names the migrations, in order.
func scripts() []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql")
	return names
}

func versionOf(script string) int64 {
	number, _, _ := strings.Cut(path.Base(script), "_")
	version, _ := strconv.ParseInt(number, 10, 64)
	return version
}

// latestVersion is the number of the last migration.
func latestVersion() int64 {
	names := scripts()
	return versionOf(names[len(names)-1])
}

// migrator has goose keep the versions, but gives the database each script whole,
// since goose takes 8 MB to split one into statements. So its annotations have no effect.
// A script whose name ends in .sqlite.sql changes only how SQLite lays rows out, and PostgreSQL passes over it.
func migrator(dialect goose.Dialect, db *sql.DB) (*goose.Provider, error) {
	var steps []*goose.Migration
	for _, name := range scripts() {
		run := func(ctx context.Context, tx *sql.Tx) error {
			if dialect != goose.DialectSQLite3 && strings.HasSuffix(name, ".sqlite.sql") {
				return nil
			}
			script, err := migrations.ReadFile(name)
			if err == nil {
				_, err = tx.ExecContext(ctx, string(script))
			}
			return err
		}
		steps = append(steps, goose.NewGoMigration(versionOf(name), &goose.GoFunc{RunTx: run}, nil))
	}
	return goose.NewProvider(dialect, db, nil, goose.WithGoMigrations(steps...))
}
