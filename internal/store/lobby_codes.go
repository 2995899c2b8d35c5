package store

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/joincode"
)

// FriendCode returns the id of a code's player.
func (s *Store) FriendCode(ctx context.Context, code string, guessers []string, at time.Time) (string, error) {
	return s.tryCode(ctx, "SELECT player_id FROM friend_codes WHERE code = $1", code, guessers, at)
}

// tryCode looks a code up while its guessers' rows are locked, so that guesses sent together are counted one by one.
func (s *Store) tryCode(ctx context.Context, lookup, code string, guessers []string, at time.Time) (id string, err error) {
	err = s.write(ctx, func(t *tx) {
		for _, guesser := range guessers {
			t.exec(`INSERT INTO wrong_codes (guesser, wrong, expires_at) VALUES ($1, 0, 0) ON CONFLICT (guesser)
				DO UPDATE SET wrong = CASE WHEN wrong_codes.expires_at > $2 THEN wrong_codes.wrong ELSE 0 END`, guesser, at.UnixMilli())
			t.refuseIf(joincode.ErrGuessing, "wrong >= $2 FROM wrong_codes WHERE guesser = $1", guesser, joincode.MaxWrongCodes)
		}
		if id = t.text(lookup, code); id != "" {
			return
		}
		for _, guesser := range guessers {
			t.exec("UPDATE wrong_codes SET wrong = wrong + 1, expires_at = CASE WHEN wrong = 0 THEN $2 ELSE expires_at END WHERE guesser = $1",
				guesser, at.Add(time.Minute).UnixMilli())
		}
	})
	if err == nil && id == "" {
		err = joincode.ErrWrongCode
	}
	return id, err
}

// OfferFriendCode gives a player a code, unless they have one or it is someone else's.
func (s *Store) OfferFriendCode(ctx context.Context, player, code string) error {
	return s.write(ctx, func(t *tx) {
		t.exec("INSERT INTO friend_codes (player_id, code) VALUES ($1, $2) ON CONFLICT DO NOTHING", player, code)
	})
}
