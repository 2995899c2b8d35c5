package store

import (
	"context"
)

// When SQLite shuffles rows between pages, it may leave a stray copy of one in a page's spare room, where
// deleting the row does not reach. About one address in 20,000 has such a copy, and then its table is made afresh.

// strayIn says whether the pages of table $1 or its indexes hold the text $2.
const strayIn = `SELECT EXISTS (SELECT 1 FROM sqlite_schema part
	CROSS JOIN dbstat ON dbstat.name = part.name CROSS JOIN sqlite_dbpage ON pgno = pageno
	WHERE tbl_name = $1 AND instr(data, CAST($2 AS BLOB)))`

// addressed gives the text of a row, for each table that holds addresses.
var addressed = map[string]string{"identities": "subject || ' ' || label", "passes": "email"}

// eraseStrays rids a SQLite file of an address whose rows have been deleted.
func (s *DB) eraseStrays(ctx context.Context, address string) error {
	for table, text := range addressed {
		var stray bool
		err := s.readers.QueryRowContext(ctx, strayIn+" AND NOT EXISTS (SELECT 1 FROM "+table+" WHERE instr("+text+", $2))", table, address).Scan(&stray)
		if err == nil && stray {
			err = s.Write(ctx, func(t *Tx) { remake(t, table) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// remake moves a table that nothing refers to onto new pages, which zeroes its old ones.
func remake(t *Tx, table string) {
	definitions := Gather(t, Column[string],
		"SELECT sql FROM sqlite_schema WHERE tbl_name = $1 AND sql IS NOT NULL ORDER BY rowid", table)
	t.Exec("CREATE TABLE remade AS SELECT * FROM " + table)
	t.Exec("DROP TABLE " + table)
	for _, definition := range definitions {
		t.Exec(definition)
	}
	t.Exec("INSERT INTO " + table + " SELECT * FROM remade")
	t.Exec("DROP TABLE remade")
}
