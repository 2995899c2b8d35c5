package matching

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

const absent = -1

// bruteForce returns the greatest worth of any matching, by trying each mate for the lowest vertex of every subset.
func bruteForce(costs [][]int64) int64 {
	best := make([]int64, 1<<len(costs))
	for set := 1; set < len(best); set++ {
		a, rest := bits.TrailingZeros(uint(set)), set&(set-1)
		best[set] = best[rest]
		for b := range costs {
			if rest>>b&1 == 1 && costs[a][b] != absent {
				best[set] = max(best[set], best[rest&^(1<<b)]+MaxCost-costs[a][b])
			}
		}
	}
	return best[len(best)-1]
}

func TestItFindsWhatBruteForceFinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range 3000 {
		n, density, spread := rng.IntN(13), 0.15+rng.Float64(), []int64{2, 10, 1000, 1 << 44}[trial%4]
		costs := make([][]int64, n)
		for a := range costs {
			for range n {
				cost := rng.Int64N(spread)
				if rng.Float64() > density {
					cost = absent
				}
				costs[a] = append(costs[a], cost)
			}
		}
		var worth int64
		mates := Cheapest(n, func(a, b int) (int64, bool) { return costs[a][b], costs[a][b] != absent })
		for a, b := range mates {
			if b != Unpaired && mates[b] != a || a < b && costs[a][b] == absent {
				t.Fatalf("%v is no matching of %v", mates, costs)
			} else if a < b {
				worth += MaxCost - costs[a][b]
			}
		}
		if want := bruteForce(costs); worth != want {
			t.Fatalf("%v is worth %d, want %d, in %v", mates, worth, want, costs)
		}
	}
}
