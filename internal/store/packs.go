package store

import (
	"context"
	"database/sql"
	"encoding/base64"

	"github.com/wordhall/wordhall/internal/lexicon/packs"
)

// AddPack stores a pack with its words and licence, and reports whether its name was free.
func (s *Store) AddPack(ctx context.Context, l packs.Label, body string, licence []byte) (added bool, err error) {
	err = s.write(ctx, func(t *tx) {
		added = t.exec(`
			INSERT INTO packs (name, sha256, words, licence_name, licence_sha256, added_at, licence_base64, body)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (name) DO NOTHING`,
			l.Name, l.SHA256, l.Words, l.Licence, l.LicenceSHA256, now(), base64.StdEncoding.EncodeToString(licence), body) == 1
	})
	return added, err
}

// Packs lists the added packs by name.
func (s *Store) Packs(ctx context.Context) ([]packs.Label, error) {
	return collect(ctx, s, func(row *sql.Rows, l *packs.Label) error {
		return row.Scan(&l.Name, &l.SHA256, &l.Words, &l.Licence, &l.LicenceSHA256)
	}, "SELECT name, sha256, words, licence_name, licence_sha256 FROM packs ORDER BY name")
}

// PackBody returns a pack's words.
func (s *Store) PackBody(ctx context.Context, name string) (body string, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT body FROM packs WHERE name = $1", name).Scan(&body)
	return body, err
}

// RemovePack deletes a pack.
func (s *Store) RemovePack(ctx context.Context, name string) error {
	return s.write(ctx, func(t *tx) { t.exec("DELETE FROM packs WHERE name = $1", name) })
}
