package numbers

import "slices"

// A selection is up to six tiles, largest first, padded with zeros.
type selection [TileCount]uint8

// pick is the selection made of a subset of this one's tiles.
func (s selection) pick(set subset) (picked selection) {
	for i := 0; set != 0; i, set = i+1, set&(set-1) {
		picked[i] = s[set.first()]
	}
	return picked
}

// selections lists each distinct way to take six tiles from the pool.
func selections() []selection {
	var all []selection
	var extend func(tiles selection, count int, pool []int)
	extend = func(tiles selection, count int, pool []int) {
		if count == TileCount {
			all = append(all, tiles)
			return
		}
		for i, tile := range pool {
			if i == 0 || tile != pool[i-1] {
				tiles[count] = uint8(tile)
				extend(tiles, count+1, pool[i+1:])
			}
		}
	}
	extend(selection{}, 0, slices.Concat(largeTiles, smallTiles))
	return all
}
