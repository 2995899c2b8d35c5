// Package numbers holds the rules of a numbers round: the deal, the score, the
// judge of typed lines and the solver.
//
// It uses no clock, I/O or global randomness, and is safe for concurrent use.
package numbers

import (
	"math/rand/v2"
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// TileCount is the number of tiles in a round.
	TileCount = 6
	// MaxLarge is the most large tiles that a chooser may ask for.
	MaxLarge = 4

	lowestTarget, highestTarget = 100, 999
	lowestJunior, highestJunior = 21, 100

	// Rounds that were not dealt here may go this far. Six of the largest
	// tiles multiply to 10^18, which still fits in 64 bits.
	tileLimit, targetLimit = 1_000, 1_000_000
)

// The pool, largest first.
var (
	largeTiles   = []int{100, 75, 50, 25}
	awkwardTiles = []int{87, 62, 37, 12}
	smallTiles   = []int{10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1}
)

// Deal draws six tiles from a full pool, the large ones first, and a target
// from 100 to 999. The count of large tiles is clamped between 0 and MaxLarge.
func Deal(large int, rng *rand.Rand) (tiles []int, target int) {
	return dealFrom(largeTiles, large, rng)
}

// dealJunior draws one large tile and five small, and a target up to 100 that they can make but do not show.
func dealJunior(pile []int, rng *rand.Rand) (tiles []int, target int) {
	for {
		tiles, _ = dealFrom(pile, 1, rng)
		target = lowestJunior + rng.IntN(highestJunior-lowestJunior+1)
		if !slices.Contains(tiles, target) && Solve(tiles, target).Value == target {
			return tiles, target
		}
	}
}

func dealFrom(pile []int, large int, rng *rand.Rand) (tiles []int, target int) {
	large = min(max(large, 0), MaxLarge)
	tiles = slices.Concat(draw(pile, large, rng), draw(smallTiles, TileCount-large, rng))
	return tiles, lowestTarget + rng.IntN(highestTarget-lowestTarget+1)
}

func draw(pile []int, count int, rng *rand.Rand) []int {
	pile = slices.Clone(pile)
	rng.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
	return pile[:count]
}

// Points is the score for a value this far from the target, on either side.
func Points(distance int) int {
	switch distance = abs(distance); {
	case distance == 0:
		return 10
	case distance <= 5:
		return 7
	case distance <= 10:
		return 5
	default:
		return 0
	}
}

// CheckTiles refuses anything but one to six tiles, each from 1 to 1,000.
func CheckTiles(tiles []int) *reason.Reason {
	if len(tiles) < 1 || len(tiles) > TileCount {
		return reason.New("sum.tile_count", "count", len(tiles), "limit", TileCount)
	}
	for _, tile := range tiles {
		if tile < 1 || tile > tileLimit {
			return reason.New("sum.tile_range", "tile", tile, "limit", tileLimit)
		}
	}
	return nil
}

// CheckTarget refuses a target that is not from 1 to 1,000,000.
func CheckTarget(target int) *reason.Reason {
	if target < 1 || target > targetLimit {
		return reason.New("sum.target_range", "target", target, "limit", targetLimit)
	}
	return nil
}

func abs(n int) int { return max(n, -n) }
