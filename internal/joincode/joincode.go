// Package joincode makes and reads the short codes that people pass to each other.
package joincode

import (
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/wordhall/wordhall/internal/reason"
)

// MaxWrongCodes is how many one player, or one address, may try in a minute.
const MaxWrongCodes = 10

// The refusals of a code.
var (
	ErrWrongCode = reason.New("lobby.code.missing")
	ErrGuessing  = reason.New("lobby.too-often", "max", MaxWrongCodes)
)

// alphabet leaves out both sides of each pair that can be misread (0 O Q, 1 I L, 2 Z, 5 S, 8 B, U V),
// G for its likeness to 6, and the other vowels, so that a code spells nothing.
const alphabet = "34679CDFHJKMNPRTWXY"

// Draw returns a new code.
func Draw(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // the system's source does not fail
		code[i] = alphabet[n.Int64()]
	}
	return string(code)
}

// Read takes a code in any case and with any separators, or a link that ends in one.
func Read(typed string) string {
	typed = strings.TrimRight(strings.TrimSpace(typed), "/")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed[strings.LastIndex(typed, "/")+1:]))
}

// Guessers names who answers for a wrong code, in the order that their rows are locked.
func Guessers(player, address string) []string {
	if player == "" {
		return []string{"address " + address}
	}
	return []string{"address " + address, "player " + player}
}
