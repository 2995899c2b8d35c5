package tournamentdb

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/lobbydb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

const (
	notOver = "status IN ('open', 'running')"
	// own is the condition that the player $1 organises a tournament or has entered it.
	own = `id IN (SELECT tournament_id FROM tournament_organisers WHERE player_id = $1
		UNION SELECT tournament_id FROM tournament_entrants WHERE player_id = $1 AND leaving = '')`
	staying = "SELECT count(*) FROM tournament_entrants e WHERE e.tournament_id = id AND e.player_id IS NOT NULL AND leaving = ''"
)

// DueTournaments lists those that can start, have lapsed, or have no game in play.
func (s Store) DueTournaments(ctx context.Context, now time.Time) ([]string, error) {
	return store.Collect(ctx, s.DB, store.Column[string], `
		SELECT id FROM tournaments WHERE status = 'open' AND (COALESCE(starts_at, created_at) <= $2 OR starts_at <= $1 AND (`+staying+` AND checked_in = 1) >= $3)
		UNION ALL SELECT id FROM tournaments WHERE status = 'running'
			AND NOT EXISTS (SELECT 1 FROM tournament_sides WHERE tournament_id = id AND result = '' AND match_id IS NOT NULL)`,
		now.UnixMilli(), now.Add(-tournament.Lapse).UnixMilli(), tournament.MinPlayers)
}

// Tournaments lists the player's own latest, and then others that are listed and not over.
func (s Store) Tournaments(ctx context.Context, player string) ([]tournament.Summary, error) {
	const latest = " ORDER BY created_at DESC LIMIT $2"
	theirs, err := s.summaries(ctx, own+" AND status <> 'cancelled'"+latest, player, lobby.MaxListed)
	if err != nil {
		return nil, err
	}
	others, err := s.summaries(ctx, notOver+" AND listed = 1 AND NOT "+own+latest, player, lobby.MaxListed)
	return slices.Concat(theirs, others), err
}

// UpcomingTournaments lists the open ones that have yet to reach their start but will before a time, if listed or the player's own.
func (s Store) UpcomingTournaments(ctx context.Context, player string, before time.Time) ([]api.Upcoming, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, u *api.Upcoming) error {
		return row.Scan(&u.Path, &u.Title, store.FromMillis(&u.Starts), &u.Entrants)
	}, "SELECT id, title, starts_at, ("+staying+")"+withOrganiser+`WHERE status = 'open' AND title IS NOT NULL
		AND starts_at BETWEEN $2 AND $3 AND (listed = 1 OR `+own+") ORDER BY starts_at LIMIT $4", player, store.Now(), before.UnixMilli(), lobby.MaxListed)
}

// RatedOut reports whether two players have had all the rated matches that a day allows.
func (s Store) RatedOut(ctx context.Context, one, other string, now time.Time) (out bool, err error) {
	err = s.Row(ctx, "SELECT "+lobbydb.RatedOut, one, other, matchdb.DayBefore(now), lobby.MaxRatedPerDay).Scan(&out)
	return out, err
}

// TournamentOf returns the id of the tournament in which a match is a board, or "".
func (s Store) TournamentOf(ctx context.Context, match string) (id string, err error) {
	err = s.Row(ctx, "SELECT COALESCE(max(tournament_id), '') FROM tournament_sides WHERE match_id = $1", match).Scan(&id)
	return id, err
}
