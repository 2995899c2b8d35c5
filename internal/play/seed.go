package play

import (
	secure "crypto/rand"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// Seed decides every deal of a match. A real match takes it from a
// cryptographic source and discloses it only in the finished log.
type Seed string

// NewSeed returns a seed that nobody can guess.
func NewSeed() Seed { return Seed(secure.Text()) }

// Stream returns the random numbers for one purpose. Streams are independent,
// so drawing more from one never changes another, and none reveals the seed.
func (s Seed) Stream(purpose string, n int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%s/%s/%d", s, purpose, n))))
}
