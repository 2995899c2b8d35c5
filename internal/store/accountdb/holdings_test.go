package accountdb

import (
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/store"
)

// schemaNames runs a query about a fresh database's schema, in which tables is every table.
func schemaNames(t *testing.T, query string) []string {
	s, err := store.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "wordhall.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	names, err := store.Collect(t.Context(), s, store.Column[string],
		"WITH tables AS (SELECT name FROM sqlite_schema WHERE type = 'table') "+query+" ORDER BY 1")
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestEveryColumnThatNamesAPlayerIsAHolding(t *testing.T) {
	want := schemaNames(t, `SELECT tables.name || '.' || k."from" FROM tables, pragma_foreign_key_list(tables.name) k WHERE k."table" = 'players'`)
	var listed []string
	for _, h := range holdings {
		listed = append(listed, h.table+"."+h.column)
	}
	if slices.Sort(listed); !slices.Equal(listed, want) {
		t.Errorf("the holdings are\n%v, and the schema has\n%v", listed, want)
	}
}

func TestNoRowStandsInTheWayOfDeletingAPlayer(t *testing.T) {
	if tables := schemaNames(t, `SELECT tables.name FROM tables, pragma_foreign_key_list(tables.name) k
		WHERE k."table" IN ('players', 'matches') AND on_delete NOT IN ('CASCADE', 'SET NULL')`); len(tables) > 0 {
		t.Errorf("%v must say what happens ON DELETE", tables)
	}
}

func TestAnExportedTableShowsEveryColumnButTheServersOwn(t *testing.T) {
	queries := map[string]string{"players": playerRow(), "matches": matchRows}
	for _, h := range holdings {
		if h.export != "" {
			queries[h.table] += h.rows()
		}
	}
	var hidden []string
	for _, name := range schemaNames(t, "SELECT tables.name || '.' || c.name FROM tables, pragma_table_info(tables.name) c") {
		parts := regexp.MustCompile(`\w+`).FindAllString(name, 2)
		if query := queries[parts[0]]; query != "" && !regexp.MustCompile(`\b`+parts[1]+`\b`).MatchString(query) {
			hidden = append(hidden, name)
		}
	}
	if want := []string{
		"arena_dailies.counted", "arena_dailies.round_at", "link_takers.noted",
		"matches.archived", "matches.owner", "matches.runs_on", "passes.code_hash", "passes.link_hash",
		"seats.category", "seats.outcome", "seats.rung", "sessions.token_hash",
	}; !slices.Equal(hidden, want) {
		t.Errorf("an export leaves out %v, want %v", hidden, want)
	}
}
