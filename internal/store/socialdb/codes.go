package socialdb

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/store"
)

// FriendCode returns the id of a code's player.
func (s Store) FriendCode(ctx context.Context, code string, guessers []string, at time.Time) (string, error) {
	return s.TryCode(ctx, "SELECT player_id FROM friend_codes WHERE code = $1", code, guessers, at)
}

// TryCode looks a code up while its guessers' rows are locked, so that guesses sent together are counted one by one.
func (s Store) TryCode(ctx context.Context, lookup, code string, guessers []string, at time.Time) (string, error) {
	return s.TryCodeWithin(ctx, joincode.MaxWrongCodes, lookup, code, guessers, at)
}

// TryCodeWithin is [Store.TryCode] for guessers who may have another number of wrong codes in a minute.
func (s Store) TryCodeWithin(ctx context.Context, most int, lookup, code string, guessers []string, at time.Time) (id string, err error) {
	err = s.Write(ctx, func(t *store.Tx) {
		for _, guesser := range guessers {
			t.Exec(`INSERT INTO wrong_codes (guesser, wrong, expires_at) VALUES ($1, 0, 0) ON CONFLICT (guesser)
				DO UPDATE SET wrong = CASE WHEN wrong_codes.expires_at > $2 THEN wrong_codes.wrong ELSE 0 END`, guesser, at.UnixMilli())
			t.RefuseIf(reason.New(joincode.ErrGuessing.Code, "max", most), "wrong >= $2 FROM wrong_codes WHERE guesser = $1", guesser, most)
		}
		if id = t.Text(lookup, code); id != "" {
			return
		}
		for _, guesser := range guessers {
			t.Exec("UPDATE wrong_codes SET wrong = wrong + 1, expires_at = CASE WHEN wrong = 0 THEN $2 ELSE expires_at END WHERE guesser = $1",
				guesser, at.Add(time.Minute).UnixMilli())
		}
	})
	if err == nil && id == "" {
		err = joincode.ErrWrongCode
	}
	return id, err
}

// OfferFriendCode gives a player a code, unless they have one or it is someone else's.
func (s Store) OfferFriendCode(ctx context.Context, player, code string) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("INSERT INTO friend_codes (player_id, code) VALUES ($1, $2) ON CONFLICT DO NOTHING", player, code)
	})
}
