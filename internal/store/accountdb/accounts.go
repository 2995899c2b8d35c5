package accountdb

import (
	"context"
	"database/sql"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// Admit spends an entry's pass, settles whom it leads to, and gives that player the new session.
func (s Store) Admit(ctx context.Context, e account.Entry) (player string, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		player = e.Pass.Player
		if e.Identity.Provider != "" {
			respell(t, e.Identity)
			player = t.Text("SELECT player_id FROM identities WHERE provider = $1 AND subject = $2", e.Identity.Provider, e.Identity.Subject)
		}
		playerdb.Lock(t, e.Visitor, player)
		if e.Pass.CodeHash != "" && t.Exec("DELETE FROM passes WHERE code_hash = $1 AND expires_at > $2", e.Pass.CodeHash, store.Now()) == 0 {
			t.Fail(account.ErrSpent)
		}
		// The visitor is read again under the lock: another request may just have ended their session.
		visitor := playerdb.Read(t, t.Text("SELECT player_id FROM sessions WHERE token_hash = $1 AND player_id = $2", e.Replaced, e.Visitor))
		guest := visitor.ID != "" && !visitor.SignedIn
		if player == "" {
			if player = visitor.ID; player == "" || !guest && !e.Asked {
				player = e.Newcomer.ID
				insertPlayer(t, e.Newcomer)
			}
			t.Exec("INSERT INTO identities (provider, subject, player_id, label, created_at) VALUES ($1, $2, $3, $4, $5)",
				e.Identity.Provider, e.Identity.Subject, player, e.Identity.Label, store.Now())
			resumeBan(t, player, e.Identity)
		}
		if guest {
			// Whoever else held the guest's token or code has not proved that the account is theirs.
			endSessions(t, visitor.ID)
		}
		if guest && visitor.ID != player {
			mergeGuest(t, visitor, player)
		}
		dropSessions(t, "token_hash", e.Replaced)
		insertSession(t, player, e.Session)
	})
	return player, err
}

// respell moves an account that is kept under an address's international domain, its label, to the ASCII spelling.
func respell(t *store.Tx, i account.Identity) {
	if i.Provider == account.ByEmail && i.Label != i.Subject {
		t.Exec(`UPDATE identities SET subject = $2 WHERE provider = $1 AND subject = $3
			AND NOT EXISTS (SELECT 1 FROM identities WHERE provider = $1 AND subject = $2)`, i.Provider, i.Subject, i.Label)
	}
}

// AccountSummary lists a player's identities, and counts their devices and games.
func (s Store) AccountSummary(ctx context.Context, player string) (sum account.Summary, err error) {
	identities, err := store.Collect(ctx, s.DB, func(row *sql.Rows, i *account.Identity) error { return row.Scan(&i.Provider, &i.Subject, &i.Label) },
		"SELECT provider, subject, label FROM identities WHERE player_id = $1 ORDER BY created_at", player)
	if err != nil {
		return sum, err
	}
	sum.Identities = append([]account.Identity{}, identities...)
	err = s.Row(ctx, `SELECT
		(SELECT count(*) FROM sessions WHERE player_id = $1 AND expires_at > $2),
		(SELECT count(*) FROM seats WHERE player_id = $1 AND CASE WHEN outcome <> '' THEN outcome <> 'void'
			ELSE EXISTS (SELECT 1 FROM matches WHERE id = match_id AND ending <> 'void') END),
		(SELECT count(*) FROM fives_games WHERE player_id = $1 AND attempts > 0),
		(SELECT count(*) FROM cryptic_results WHERE player_id = $1 AND solved)`, player, store.Now()).
		Scan(&sum.Devices, &sum.Matches, &sum.Fives, &sum.Cryptics)
	return sum, err
}

// refuseIfPlaying protects a live match, whose table knows its players by the ids that they sat down with.
func refuseIfPlaying(t *store.Tx, player string) {
	t.RefuseIf(account.ErrPlaying, matchdb.Playing("$1", "$2"), player, matchdb.DayBefore(time.Now()))
}
