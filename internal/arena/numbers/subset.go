package numbers

import (
	"cmp"
	"math/bits"
	"slices"
)

// A subset is some of a round's tiles: bit i stands for tile i.
type subset uint8

const subsetCount = 1 << TileCount

func (s subset) size() int { return bits.OnesCount8(uint8(s)) }

// first is the position of the subset's first tile.
func (s subset) first() int { return bits.TrailingZeros8(uint8(s)) }

// splits lists, for each subset, the smaller side of every way to cut it in
// two. Single tiles come first, as they make the plainest sums.
var splits = func() (splits [subsetCount][]subset) {
	for whole := range subset(subsetCount) {
		for part := subset(1); part < whole; part++ {
			rest := whole &^ part
			if part&whole == part && cmp.Or(part.size()-rest.size(), int(part)-int(rest)) < 0 {
				splits[whole] = append(splits[whole], part)
			}
		}
		slices.SortStableFunc(splits[whole], func(a, b subset) int { return a.size() - b.size() })
	}
	return splits
}()

// subsetsOfSize lists the subsets of each size in ascending order.
var subsetsOfSize = func() (sized [TileCount + 1][]subset) {
	for s := range subset(subsetCount) {
		sized[s.size()] = append(sized[s.size()], s)
	}
	return sized
}()
