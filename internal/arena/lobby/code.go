package lobby

import (
	"context"
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/reason"
)

// alphabet leaves out both sides of each pair that can be misread (0 O Q, 1 I L, 2 Z, 5 S, 8 B, U V),
// G for its likeness to 6, and the other vowels, so that a code spells nothing.
const alphabet = "34679CDFHJKMNPRTWXY"

// The lengths of a challenge's code and of a friend code, which lasts and so must be harder to guess.
const (
	matchCodeLength  = 6
	friendCodeLength = 8
)

func drawCode(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // the system's source does not fail
		code[i] = alphabet[n.Int64()]
	}
	return string(code)
}

// readCode takes a code in any case and with any separators, or a link that ends in one.
func readCode(typed string) string {
	typed = strings.TrimRight(strings.TrimSpace(typed), "/")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed[strings.LastIndex(typed, "/")+1:]))
}

// guessers names who answers for a wrong code, in the order that their rows are locked.
func guessers(player, address string) []string {
	if player == "" {
		return []string{"address " + address}
	}
	return []string{"address " + address, "player " + player}
}

// Find returns the open challenge that a typed code leads to. Address is where the request came from.
func (s *Service) Find(ctx context.Context, player, address, code string) (api.Challenge, error) {
	s.sweep(ctx)
	id, err := s.store.ChallengeCode(ctx, readCode(code), guessers(player, address), s.config.Now())
	if err != nil {
		return api.Challenge{}, err
	}
	c, err := s.open(ctx, player, id)
	if err != nil {
		return c, err
	}
	seen, err := s.screenChallenges(ctx, player, c)
	return seen[0], err
}

// FindFriend returns the player whom a typed friend code leads to.
func (s *Service) FindFriend(ctx context.Context, player, address, code string) (api.Person, error) {
	s.sweep(ctx)
	id, err := s.store.FriendCode(ctx, readCode(code), guessers(player, address), s.config.Now())
	if err != nil {
		return api.Person{}, err
	}
	if id == player {
		return api.Person{}, reason.New("lobby.own-code")
	}
	return s.Person(ctx, player, id)
}
