package accountdb

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

const banKey = "SELECT value FROM facts WHERE name = 'ban-key'"

// keepBan files a player's ban or shadow ban under each of their identities, for when the account is gone.
func keepBan(t *store.Tx, player string) {
	if t.Text("SELECT player_id FROM standings WHERE player_id = $1", player) == "" {
		return
	}
	r := ratingdb.LockRecord(t, player)
	if !r.Banned && !r.Integrity.Shadowed {
		return
	}
	t.Exec("INSERT INTO facts (name, value) VALUES ('ban-key', $1) ON CONFLICT DO NOTHING", rand.Text())
	key := t.Text(banKey)
	identities := store.Gather(t, func(row *sql.Rows, i *account.Identity) error { return row.Scan(&i.Provider, &i.Subject) },
		"SELECT provider, subject FROM identities WHERE player_id = $1", player)
	for _, i := range identities {
		t.Exec(`INSERT INTO bans (identity_hash, banned, shadowed, warnings) VALUES ($1, $2, $3, $4)
			ON CONFLICT (identity_hash) DO UPDATE SET banned = $2, shadowed = $3, warnings = $4`,
			identityHash(key, i), store.OneIf(r.Banned), store.OneIf(r.Integrity.Shadowed), r.Integrity.Warnings)
	}
}

// resumeBan moves an identity's ban, if it has one, to the player that it has just joined. There an operator can lift it.
func resumeBan(t *store.Tx, player string, i account.Identity) {
	key := t.Text(banKey)
	if key == "" {
		return
	}
	var kept integrity.Record
	err := t.Row("DELETE FROM bans WHERE identity_hash = $1 RETURNING banned, shadowed, warnings", identityHash(key, i)).
		Scan(&kept.Banned, &kept.Integrity.Shadowed, &kept.Integrity.Warnings)
	if errors.Is(err, sql.ErrNoRows) {
		return
	}
	t.Fail(err)
	ratingdb.SaveRecord(t, player, withSanctions(ratingdb.LockRecord(t, player), kept))
	ratingdb.Relist(t, player)
}

// identityHash is keyed, so that it matches nothing in any other database or list of hashed addresses.
func identityHash(key string, i account.Identity) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(i.Provider + "\n" + i.Subject))
	return hex.EncodeToString(mac.Sum(nil))
}

// withSanctions gives a record the worse of each sanction, so that signing in washes nothing clean.
func withSanctions(r, other integrity.Record) integrity.Record {
	a, b := r.Integrity, other.Integrity
	r.Banned = r.Banned || other.Banned
	r.Integrity = integrity.Evidence{
		Maxima: max(a.Maxima, b.Maxima), Nines: max(a.Nines, b.Nines), Buzzes: max(a.Buzzes, b.Buzzes),
		Warnings: max(a.Warnings, b.Warnings), Shadowed: a.Shadowed || b.Shadowed,
	}
	return r
}
