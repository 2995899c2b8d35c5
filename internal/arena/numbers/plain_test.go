package numbers

import (
	"math/rand/v2"
	"slices"
)

// plainReach tries every step on every pair of numbers, as the rules describe
// the game. It maps each value that can be made to the fewest tiles that make it.
func plainReach(tiles []int) map[int]int {
	type made struct{ value, tiles int }
	fewest := map[int]int{}
	note := func(m made) {
		if known, ok := fewest[m.value]; !ok || m.tiles < known {
			fewest[m.value] = m.tiles
		}
	}

	var explore func(numbers []made)
	explore = func(numbers []made) {
		var room [TileCount]made
		for j := range numbers {
			for i := range j {
				high, low := max(numbers[i].value, numbers[j].value), min(numbers[i].value, numbers[j].value)
				quotient := 0
				if high%low == 0 {
					quotient = high / low
				}
				next := slices.Delete(append(room[:0], numbers...), j, j+1)
				for _, value := range []int{high + low, high - low, high * low, quotient} {
					if value > 0 {
						next[i] = made{value, numbers[i].tiles + numbers[j].tiles}
						note(next[i])
						explore(next)
					}
				}
			}
		}
	}

	var start []made
	for _, tile := range tiles {
		start = append(start, made{tile, 1})
		note(made{tile, 1})
	}
	explore(start)
	return fewest
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(952, 6)) }

// anyTiles gives one to six tiles, from very small to the largest allowed.
func anyTiles(rng *rand.Rand) []int {
	ceiling := []int{3, 12, 100, tileLimit}[rng.IntN(4)]
	tiles := make([]int, 1+rng.IntN(TileCount))
	for i := range tiles {
		tiles[i] = 1 + rng.IntN(ceiling)
	}
	return tiles
}
