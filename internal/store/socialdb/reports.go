package socialdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// FileReport stores a complaint, in place of any earlier one by that player about that match or, if it has none, about
// that person. Chat that was attached before is kept if none is now. One about a player whose account has gone is dropped.
func (s Store) FileReport(ctx context.Context, r social.Report) error {
	return s.Write(ctx, func(t *store.Tx) {
		if r.Match == "" {
			t.Exec("DELETE FROM reports WHERE match_id IS NULL AND player_id = $1 AND reported_id = $2 AND chat = '[]'", r.Reporter, r.Reported)
		}
		t.Exec(`
			INSERT INTO reports (match_id, player_id, reported_id, cause, chat, created_at)
			SELECT NULLIF($1, ''), $2, id, $4, $5, $6 FROM players WHERE id = $3
			ON CONFLICT (match_id, player_id) DO UPDATE SET cause = excluded.cause, chat = COALESCE(NULLIF(excluded.chat, '[]'), reports.chat)`,
			r.Match, r.Reporter, r.Reported, r.Cause, store.JSON(append([]social.Quote{}, r.Chat...)), store.Now())
	})
}

// LastMeeting returns the id of the latest match between two people, or "". If a match is named, only that one counts.
func (s Store) LastMeeting(ctx context.Context, player, other, named string) (id string, err error) {
	err = s.Row(ctx, "SELECT COALESCE((SELECT matches.id FROM"+matchdb.Meetings+`
		WHERE mine.player_id = $1 AND theirs.player_id = $2 AND $3 IN ('', matches.id) ORDER BY mine.created_at DESC LIMIT 1), '')`,
		player, other, named).Scan(&id)
	return id, err
}

// Reports returns the latest complaints, newest first: those about one player, or about anyone if that is empty.
func (s Store) Reports(ctx context.Context, about string, limit int) ([]social.FiledReport, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, r *social.FiledReport) error {
		return row.Scan(&r.Match, &r.Reporter, &r.ReporterName, &r.Reported, &r.ReportedName, &r.Cause, store.FromJSON(&r.Chat), store.FromMillis(&r.At))
	}, `
		SELECT COALESCE(match_id, ''), COALESCE(reporter.id, ''), COALESCE(reporter.name, ''),
			COALESCE(reported.id, ''), COALESCE(reported.name, ''), cause, chat, reports.created_at
		FROM reports
		LEFT JOIN players reporter ON reporter.id = reports.player_id
		LEFT JOIN players reported ON reported.id = reports.reported_id
		WHERE $1 IN ('', reported_id) ORDER BY reports.created_at DESC LIMIT $2`, about, limit)
}
