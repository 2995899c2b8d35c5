package difficulty

import "math"

// Shares says what fraction of players finish in each number of attempts, and last
// what fraction miss. The fractions add up to 1.
type Shares []float64

// Mean is the average number of attempts, a miss counting one more than the last.
func (s Shares) Mean() float64 {
	mean := 0.0
	for i, share := range s {
		mean += float64(i+1) * share
	}
	return mean
}

// WithMean gives the nearest shares, by relative entropy, that have another
// mean: each further attempt is made likelier, or less likely, by one factor.
// A share of zero stays zero, so a mean out of reach is only approached.
func (s Shares) WithMean(mean float64) Shares {
	low, high, tilted := -8.0, 8.0, make(Shares, len(s))
	for range 32 {
		if middle := (low + high) / 2; s.tilt(middle, tilted).Mean() < mean {
			low = middle
		} else {
			high = middle
		}
	}
	return s.tilt(low, tilted)
}

func (s Shares) tilt(slope float64, into Shares) Shares {
	factor, weight, total := math.Exp(slope), 1.0, 0.0
	for i, share := range s {
		into[i] = share * weight
		total += into[i]
		weight *= factor
	}
	for i := range into {
		into[i] /= total
	}
	return into
}
