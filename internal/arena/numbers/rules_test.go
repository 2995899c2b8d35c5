package numbers

import (
	"maps"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/reason"
)

// verdict spells a refusal out, or says that there was none.
func verdict(why *reason.Reason) string {
	if why == nil {
		return "accepted"
	}
	return why.Error()
}

func TestDealDrawsFromThePoolWithLargeTilesFirst(t *testing.T) {
	rng := seeded()
	for _, c := range [][2]int{{-1, 0}, {0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 4}} {
		asked, large := c[0], c[1]
		for range 200 {
			tiles, _ := Deal(asked, rng)
			if len(tiles) != 6 {
				t.Fatalf("Deal(%d) = %v, want six tiles", asked, tiles)
			}
			copies := map[int]int{}
			for i, tile := range tiles {
				copies[tile]++
				isLarge := slices.Contains([]int{25, 50, 75, 100}, tile) && copies[tile] == 1
				isSmall := tile >= 1 && tile <= 10 && copies[tile] <= 2
				if i < large && !isLarge || i >= large && !isSmall {
					t.Fatalf("Deal(%d) = %v: tile %d cannot be there", asked, tiles, i)
				}
			}
		}
	}
}

func TestDealGivesEveryTileAndEveryTarget(t *testing.T) {
	rng := seeded()
	tilesSeen, targetsSeen := map[int]bool{}, map[int]bool{}
	for range 20_000 {
		tiles, target := Deal(1, rng)
		tilesSeen[tiles[0]], tilesSeen[tiles[5]], targetsSeen[target] = true, true, true
	}
	targets := slices.Sorted(maps.Keys(targetsSeen))
	if len(tilesSeen) != 14 || len(targets) != 900 || targets[0] != 100 || targets[899] != 999 {
		t.Errorf("saw %d tiles and %d targets from %d to %d", len(tilesSeen), len(targets), targets[0], slices.Max(targets))
	}
}

func TestDealRepeatsForTheSameSeed(t *testing.T) {
	tiles, target := Deal(2, seeded())
	again, againTarget := Deal(2, seeded())
	if !slices.Equal(tiles, again) || target != againTarget {
		t.Errorf("dealt %v for %d, then %v for %d", tiles, target, again, againTarget)
	}
}

func TestPointsFallWithDistance(t *testing.T) {
	for distance, want := range map[int]int{0: 10, 1: 7, 5: 7, 6: 5, 10: 5, 11: 0, 900: 0, -5: 7, -11: 0} {
		if got := Points(distance); got != want {
			t.Errorf("Points(%d) = %d, want %d", distance, got, want)
		}
	}
}

func TestChecksNameTheLimit(t *testing.T) {
	for _, c := range []struct {
		got  *reason.Reason
		want string
	}{
		{CheckTiles([]int{1}), "accepted"},
		{CheckTiles([]int{1000, 13, 13, 13, 1, 1}), "accepted"},
		{CheckTiles(nil), "sum.tile_count count=0 limit=6"},
		{CheckTiles([]int{1, 2, 3, 4, 5, 6, 7}), "sum.tile_count count=7 limit=6"},
		{CheckTiles([]int{5, 0}), "sum.tile_range limit=1000 tile=0"},
		{CheckTiles([]int{1001}), "sum.tile_range limit=1000 tile=1001"},
		{CheckTarget(1), "accepted"},
		{CheckTarget(1_000_000), "accepted"},
		{CheckTarget(0), "sum.target_range limit=1000000 target=0"},
		{CheckTarget(1_000_001), "sum.target_range limit=1000000 target=1000001"},
	} {
		if got := verdict(c.got); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
