package numbers

import (
	"math/rand/v2"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/round"
)

func TestWorkingIsWrittenToMeanWhatWasWorkedOut(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 3000 {
		tiles, target := Deal(i%5, rng)
		s := skills[round.Medium].attempt(rng, tiles, target)
		if working, why := Judge(tiles, s.text); why != nil || working.Value != s.value {
			t.Fatalf("%q was meant to make %d, and gave %d, %v", s.text, s.value, working.Value, why)
		}
	}
}
