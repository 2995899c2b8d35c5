package ratingdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
)

// Flags returns every player who is warned, shadow-banned or banned.
func (s Store) Flags(ctx context.Context) ([]integrity.Flag, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, f *integrity.Flag) error {
		record, err := scanRecord(row, &f.Player, &f.Name)
		*f = record.Flag(f.Player, f.Name)
		return err
	}, "SELECT "+recordColumns+", players.id, players.name FROM "+recordTables+`
		JOIN players ON players.id = standings.player_id WHERE warnings + banned > 0 ORDER BY standings.player_id`)
}

// Ban bars a player from online play, or returns [rating.ErrNoPlayer].
func (s Store) Ban(ctx context.Context, player string) (integrity.Flag, error) {
	return s.amendRecord(ctx, player, func(r *integrity.Record) { r.Banned = true })
}

// Pardon lifts a player's bans and forgets the evidence against them, or returns [rating.ErrNoPlayer].
func (s Store) Pardon(ctx context.Context, player string) (integrity.Flag, error) {
	return s.amendRecord(ctx, player, func(r *integrity.Record) { r.Banned, r.Integrity = false, integrity.Evidence{} })
}

func (s Store) amendRecord(ctx context.Context, player string, amend func(*integrity.Record)) (integrity.Flag, error) {
	p, err := s.Player(ctx, player)
	if err != nil {
		return integrity.Flag{}, err
	} else if p.ID == "" {
		return integrity.Flag{}, rating.ErrNoPlayer
	}
	var record integrity.Record
	err = s.Write(ctx, func(t *store.Tx) {
		record = LockRecord(t, player)
		amend(&record)
		SaveRecord(t, player, record)
	})
	return record.Flag(p.ID, p.Name), err
}
