package arenadb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// RecentMatches lists a player's latest matches, newest first.
func (s Store) RecentMatches(ctx context.Context, player string, limit int) ([]arena.Listing, error) {
	return s.listings(ctx, "", player, limit)
}

// UnfinishedMatches is [Store.RecentMatches] for those that have no result.
func (s Store) UnfinishedMatches(ctx context.Context, player string, limit int) ([]arena.Listing, error) {
	return s.listings(ctx, "AND mine.outcome = '' AND "+matchdb.InPlay("mine.match_id"), player, limit)
}

func (s Store) listings(ctx context.Context, only, player string, limit int) ([]arena.Listing, error) {
	return s.list(ctx, "seats", "WHERE mine.player_id = $1 AND mine.category <> 'race' AND game = 'arena' "+only+" ORDER BY mine.created_at DESC LIMIT $2", player, limit)
}

// list reads the matches of some seats, which the rest of the query calls mine.
func (s Store) list(ctx context.Context, seats, rest string, args ...any) ([]arena.Listing, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, l *arena.Listing) error {
		return row.Scan(&l.ID, store.FromJSON(&l.Options), &l.Round, &l.Result.Ending, &l.Result.Winner, store.FromMillis(&l.Created),
			&l.Seat, &l.Score, &l.Alone, &l.Opponent.Player, &l.Opponent.Level, &l.OpponentScore,
			&l.Name, &l.Opponent.Name, store.FromJSON(&l.Repeats))
	}, `
		SELECT matches.id, options, round, COALESCE(ending, ''), COALESCE(winner, -1), matches.created_at,
			mine.seat, mine.score,
			theirs.seat IS NULL, COALESCE(theirs.player_id, ''), COALESCE(theirs.level, ''), COALESCE(theirs.score, 0),
			mine.name, COALESCE(theirs.name, ''), repeats
		FROM `+seats+` mine
		JOIN matches ON matches.id = mine.match_id
		LEFT JOIN seats theirs ON theirs.match_id = mine.match_id AND theirs.seat <> mine.seat `+rest, args...)
}
