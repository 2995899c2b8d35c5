package difficulty

import "slices"

// TierCount is the number of tiers.
const TierCount = 5

// Cuts are the difficulties at which tiers 2 to 5 begin.
type Cuts [TierCount - 1]float64

// Tiers cuts some difficulties, of which there must be at least one, into
// fifths. Equal difficulties share a tier.
func Tiers(difficulties []float64) Cuts {
	sorted := slices.Sorted(slices.Values(difficulties))
	var cuts Cuts
	for i := range cuts {
		cuts[i] = sorted[(i+1)*len(sorted)/TierCount]
	}
	return cuts
}

// Of gives a difficulty's tier, from 1 for the easiest to 5.
func (c Cuts) Of(difficulty float64) int {
	tier := 1
	for _, cut := range c {
		if difficulty >= cut {
			tier++
		}
	}
	return tier
}
