package store

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/arena/rating"
)

// Reports returns the latest complaints, newest first: those about one player, or about anyone if that is empty.
func (s *Store) Reports(ctx context.Context, about string, limit int) ([]rating.Report, error) {
	return collect(ctx, s, func(row *sql.Rows, r *rating.Report) error {
		return row.Scan(&r.Match, &r.Reporter, &r.ReporterName, &r.Reported, &r.ReportedName, &r.Cause, fromJSON{&r.Chat}, fromMillis{&r.At})
	}, `
		SELECT COALESCE(match_id, ''), COALESCE(reporter.id, ''), COALESCE(reporter.name, ''),
			COALESCE(reported.id, ''), COALESCE(reported.name, ''), cause, chat, reports.created_at
		FROM reports
		LEFT JOIN players reporter ON reporter.id = reports.player_id
		LEFT JOIN players reported ON reported.id = reports.reported_id
		WHERE $1 IN ('', reported_id) ORDER BY reports.created_at DESC LIMIT $2`, about, limit)
}

// Flags returns every player who is warned, shadow-banned or banned.
func (s *Store) Flags(ctx context.Context) ([]rating.Flag, error) {
	return collect(ctx, s, func(row *sql.Rows, f *rating.Flag) error {
		record, err := scanRecord(row, &f.Player, &f.Name)
		*f = record.Flag(f.Player, f.Name)
		return err
	}, "SELECT "+recordColumns+", players.id, players.name FROM "+recordTables+`
		JOIN players ON players.id = standings.player_id WHERE warnings + banned > 0 ORDER BY standings.player_id`)
}

// Ban bars a player from online play, or returns [rating.ErrNoPlayer].
func (s *Store) Ban(ctx context.Context, player string) (rating.Flag, error) {
	return s.amendRecord(ctx, player, func(r *rating.Record) { r.Banned = true })
}

// Pardon lifts a player's bans and forgets the evidence against them, or returns [rating.ErrNoPlayer].
func (s *Store) Pardon(ctx context.Context, player string) (rating.Flag, error) {
	return s.amendRecord(ctx, player, func(r *rating.Record) { r.Banned, r.Integrity = false, rating.Integrity{} })
}

func (s *Store) amendRecord(ctx context.Context, player string, amend func(*rating.Record)) (rating.Flag, error) {
	p, err := s.Player(ctx, player)
	if err != nil {
		return rating.Flag{}, err
	} else if p.ID == "" {
		return rating.Flag{}, rating.ErrNoPlayer
	}
	var record rating.Record
	err = s.write(ctx, func(t *tx) {
		record = lockRecord(t, player)
		amend(&record)
		saveRecord(t, player, record)
	})
	return record.Flag(p.ID, p.Name), err
}
