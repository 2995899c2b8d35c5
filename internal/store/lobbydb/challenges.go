package lobbydb

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

// challenges lists those that meet a condition and whose poster is not banned.
func (s Store) challenges(ctx context.Context, at time.Time, condition string, args ...any) ([]api.Challenge, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, c *api.Challenge) error {
		var expires int64
		var invited string
		err := socialdb.ScanPerson(row, &c.From, &c.ID, &c.Code, &c.Status, store.FromJSON(&c.Terms), &invited, &c.Rematch, store.FromMillis(&c.Posted), &expires)
		if c.To = invited; c.Status == api.Open && expires <= at.UnixMilli() {
			c.Status = api.Lapsed
		}
		return err
	}, "SELECT "+socialdb.PersonColumns+`, challenges.id, code, status, terms, COALESCE(invited_id, ''), rematch, challenges.created_at, expires_at
		FROM challenges JOIN players ON players.id = challenges.player_id`+socialdb.WithStanding+"WHERE COALESCE(banned, 0) = 0 AND "+condition, args...)
}

// Challenge returns the challenge with that id, or [lobby.ErrGone].
func (s Store) Challenge(ctx context.Context, id string, at time.Time) (api.Challenge, error) {
	found, err := s.challenges(ctx, at, "challenges.id = $1", id)
	return store.First(found, err, lobby.ErrGone)
}

// SearchChallenges lists the open public challenges that a player could accept, oldest first.
func (s Store) SearchChallenges(ctx context.Context, seeker api.Person, f api.ChallengeFilter, at time.Time) ([]api.Challenge, error) {
	args := []any{seeker.ID, seeker.Rating, at.UnixMilli(), lobby.MaxListed}
	where := `status = 'open' AND audience = 'public' AND min_rating <= $2 AND (max_rating = 0 OR max_rating >= $2)`
	narrow := func(condition string, value any) {
		args = append(args, value)
		where += fmt.Sprintf(" AND %s $%d", condition, len(args))
	}
	if f.Rated != nil {
		narrow("rated =", *f.Rated)
	}
	if f.Region != "" {
		narrow("challenges.region =", f.Region)
	}
	if f.Band.Min != 0 {
		narrow("challenges.rating >=", f.Band.Min)
	}
	if f.Band.Max != 0 {
		narrow("challenges.rating <=", f.Band.Max)
	}
	if f.Friends {
		where += " AND challenges.player_id IN (" + socialdb.Mutual + ")"
	}
	return s.challenges(ctx, at, where+` AND expires_at > $3 AND challenges.player_id <> $1
		AND challenges.player_id NOT IN (`+socialdb.Estranged+") ORDER BY challenges.created_at LIMIT $4", args...)
}

// NearestChallenges lists what Play now could accept for a player from a poster in the band, nearest in rating first.
func (s Store) NearestChallenges(ctx context.Context, seeker api.Person, band api.Band, rated bool, at time.Time) ([]api.Challenge, error) {
	return s.challenges(ctx, at, `status = 'open' AND audience IN ('public', 'now') AND challenges.rating BETWEEN $5 AND $6 AND rated = $7
		AND min_rating <= $2 AND (max_rating = 0 OR max_rating >= $2) AND expires_at > $3
		AND challenges.player_id <> $1 AND challenges.player_id NOT IN (`+socialdb.Estranged+`)
		ORDER BY abs(challenges.rating - $2), challenges.created_at LIMIT $4`,
		seeker.ID, seeker.Rating, at.UnixMilli(), lobby.MaxListed, band.Min, band.Max, rated)
}

// PostChallenge stores a challenge in place of its poster's last.
func (s Store) PostChallenge(ctx context.Context, c api.Challenge, until time.Time) error {
	return s.Write(ctx, func(t *store.Tx) {
		if c.Audience == api.Direct {
			socialdb.LockPlayers(t, c.From.ID, c.To)
			checkPair(t, c.From.ID, c.To, c.Rated(), c.Posted)
		} else {
			socialdb.LockPlayers(t, c.From.ID)
			t.RefuseIf(lobby.ErrPlaying, matchdb.Playing("$1", "$2"), c.From.ID, matchdb.DayBefore(c.Posted))
		}
		t.Exec("DELETE FROM challenges WHERE player_id = $1", c.From.ID)
		added := t.Exec(`
			INSERT INTO challenges (player_id, id, code, status, audience, invited_id, terms, rematch,
				rated, region, rating, min_rating, max_rating, created_at, expires_at)
			VALUES ($1, $2, $3, 'open', $4, NULLIF($5, ''), $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT DO NOTHING`,
			c.From.ID, c.ID, c.Code, string(c.Audience), c.To, termsText(c.Terms), c.Rematch,
			c.Rated(), c.Region, c.From.Rating, c.Range.Min, c.Range.Max, c.Posted.UnixMilli(), until.UnixMilli())
		if added == 0 {
			t.Fail(lobby.ErrCodeInUse)
		}
	})
}

// termsText leaves out the addressee, so that a player's id is only ever in a column that follows them.
func termsText(terms api.Terms) string {
	terms.To = ""
	return store.JSON(terms)
}

// WithdrawChallenge deletes a player's challenge, unless it has been taken.
func (s Store) WithdrawChallenge(ctx context.Context, player string) error {
	return s.Write(ctx, func(t *store.Tx) { t.Exec("DELETE FROM challenges WHERE player_id = $1 AND status <> 'taken'", player) })
}

// DeclineChallenge closes an open challenge that is addressed to the player.
func (s Store) DeclineChallenge(ctx context.Context, id, player string) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("UPDATE challenges SET status = 'declined' WHERE id = $1 AND invited_id = $2 AND status = 'open'", id, player)
	})
}

// ChallengeCode returns the id of a code's challenge.
func (s Store) ChallengeCode(ctx context.Context, code string, guessers []string, at time.Time) (string, error) {
	return socialdb.New(s.DB).TryCode(ctx, "SELECT id FROM challenges WHERE code = $1", code, guessers, at)
}
