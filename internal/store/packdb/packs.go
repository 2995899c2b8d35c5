package packdb

import (
	"context"
	"database/sql"
	"encoding/base64"

	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/store"
)

// AddPack stores a pack with its words and licence, and reports whether its name was free.
func (s Store) AddPack(ctx context.Context, l packs.Label, body string, licence []byte) (added bool, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		added = t.Exec(`
			INSERT INTO packs (name, sha256, words, licence_name, licence_sha256, added_at, licence_base64, body)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (name) DO NOTHING`,
			l.Name, l.SHA256, l.Words, l.Licence, l.LicenceSHA256, store.Now(), base64.StdEncoding.EncodeToString(licence), body) == 1
	})
	return added, err
}

// Packs lists the added packs by name.
func (s Store) Packs(ctx context.Context) ([]packs.Label, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, l *packs.Label) error {
		return row.Scan(&l.Name, &l.SHA256, &l.Words, &l.Licence, &l.LicenceSHA256)
	}, "SELECT name, sha256, words, licence_name, licence_sha256 FROM packs ORDER BY name")
}

// PackBody returns a pack's words.
func (s Store) PackBody(ctx context.Context, name string) (body string, err error) {
	err = s.Row(ctx, "SELECT body FROM packs WHERE name = $1", name).Scan(&body)
	return body, err
}

// RemovePack deletes a pack.
func (s Store) RemovePack(ctx context.Context, name string) error {
	return s.Write(ctx, func(t *store.Tx) { t.Exec("DELETE FROM packs WHERE name = $1", name) })
}
