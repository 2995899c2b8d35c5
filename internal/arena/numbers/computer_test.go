package numbers

import (
	"math/rand/v2"
	"testing"
)

func TestWorkingIsWrittenToMeanWhatWasWorkedOut(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 3000 {
		tiles, target := Deal(i%5, rng)
		s := (&worker{rng: rng, tiles: tiles, target: target, mostTiles: len(tiles), pairs: true}).attempt()
		if working, why := Judge(tiles, s.text); why != nil || working.Value != s.value {
			t.Fatalf("%q was meant to make %d, and gave %d, %v", s.text, s.value, working.Value, why)
		}
	}
}
