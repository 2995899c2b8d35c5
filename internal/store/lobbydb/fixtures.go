package lobbydb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

// List makes a match public: the lobby shows it while it is in play, and anyone may watch.
func List(t *store.Tx, id string) { t.Exec("UPDATE matches SET listed = 1 WHERE id = $1", id) }

// Fixture returns a match between people, or [play.ErrNoMatch].
func (s Store) Fixture(ctx context.Context, id string) (api.Fixture, error) {
	found, err := s.fixtures(ctx, "matches.id = $1 AND (SELECT count(*) FROM seats WHERE match_id = $1 AND level = '') > 1", id)
	return store.First(found, err, play.ErrNoMatch)
}

// PublicFixtures lists the public matches that have begun and not ended, newest first.
func (s Store) PublicFixtures(ctx context.Context, limit int) ([]api.Fixture, error) {
	return s.fixtures(ctx, "matches.id IN (SELECT id FROM matches WHERE ending IS NULL AND listed = 1 AND round > 0 ORDER BY created_at DESC LIMIT $1)", limit)
}

func (s Store) fixtures(ctx context.Context, condition string, args ...any) (all []api.Fixture, err error) {
	seats, err := store.Collect(ctx, s.DB, func(row *sql.Rows, f *api.Fixture) error {
		f.Sides = make([]api.Side, 1)
		side := &f.Sides[0]
		return socialdb.ScanPerson(row, &side.Player, &side.Score, &side.Agreed, &f.ID, &f.Game, (*[]byte)(&f.Options), &f.Round, &f.Public)
	}, "SELECT "+seatedColumns+`, score, admits_watchers = 1, matches.id, game, options, round, listed = 1
		FROM matches JOIN seats ON seats.match_id = matches.id LEFT JOIN players ON players.id = seats.player_id`+socialdb.WithStanding+
		"WHERE "+condition+" ORDER BY matches.created_at DESC, matches.id, seat", args...)
	for _, seat := range seats {
		seat.Watchable = seat.Public || seat.Sides[0].Agreed
		if last := len(all) - 1; last >= 0 && all[last].ID == seat.ID {
			all[last].Sides, all[last].Watchable = append(all[last].Sides, seat.Sides...), all[last].Watchable && seat.Watchable
		} else {
			all = append(all, seat)
		}
	}
	return all, err
}

// AdmitWatchers stores a player's consent to being watched, or returns [play.ErrNoMatch].
func (s Store) AdmitWatchers(ctx context.Context, id, player string, agreed bool) error {
	return s.Write(ctx, func(t *store.Tx) {
		if t.Exec("UPDATE seats SET admits_watchers = $3 WHERE match_id = $1 AND player_id = $2", id, player, store.OneIf(agreed)) == 0 {
			t.Fail(play.ErrNoMatch)
		}
	})
}
