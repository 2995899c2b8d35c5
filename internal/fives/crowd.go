package fives

import (
	"math"

	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// MinCrowd is the fewest real players that a percentile is taken among.
const MinCrowd = 20

// Crowd is where a player falls among others. It holds no count, so no rank can be had from it.
type Crowd struct {
	// Shares are the fractions of the crowd in each band, and Band is the index of the player's.
	Shares []float64 `json:"shares"`
	Band   int       `json:"band"`
	// Percentile, from 1 to 99, is the share who did worse, counting half of those who did the same.
	Percentile int `json:"percentile"`
	// Estimated says that the crowd is simulated, because too few people have played.
	Estimated bool `json:"estimated"`
}

// wordCrowd places a score among a word's first games. The bands are each number of attempts, and then a miss.
func wordCrowd(rules solver.Rules, word string, finishes difficulty.Finishes, attempts int) Crowd {
	players := finishes.Games()
	crowd := Crowd{Band: attempts - 1, Estimated: players < MinCrowd}
	if crowd.Estimated {
		crowd.Shares = difficulty.Crowd(rules, word)
	} else {
		for _, count := range finishes {
			crowd.Shares = append(crowd.Shares, float64(count)/float64(players))
		}
	}
	worse := 0.0
	for _, share := range crowd.Shares[attempts:] {
		worse += share
	}
	crowd.Percentile = MidRank(worse, crowd.Shares[crowd.Band])
	return crowd
}

// MidRank is a percentile from 1 to 99, given the shares who did worse and who did the same.
func MidRank(worse, same float64) int { return min(max(int(math.Round(100*(worse+same/2))), 1), 99) }
