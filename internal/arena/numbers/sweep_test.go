package numbers

import (
	"maps"
	"testing"
)

func TestSurveyAgreesWithThePlainSolver(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	all, rng := selections(), seeded()
	sample := []selection{{100, 75, 50, 25, 10, 10}, {3, 3, 2, 2, 1, 1}}
	for range 6 {
		sample = append(sample, all[rng.IntN(len(all))])
	}
	for _, picked := range sample {
		var tiles []int
		for _, tile := range picked {
			tiles = append(tiles, int(tile))
		}
		fewest, want := plainReach(tiles), map[int]int{}
		for target := 100; target <= 999; target++ {
			want[target] = min(fewest[target], 1)
		}
		if got := survey([]selection{picked}, nil); !maps.Equal(got.ByTarget, want) {
			t.Errorf("%v: reached %v, want %v", tiles, got.ByTarget, want)
		}
	}
}

func TestSweepCountsEverySolvableRoundAndReportsProgress(t *testing.T) {
	if testing.Short() {
		t.Skip("the whole sweep takes a couple of seconds")
	}
	t.Parallel()
	calls := 0
	census := Sweep(func(done, total int) {
		if calls++; done != calls || total != 13_243 {
			t.Fatalf("call %d reported %d of %d", calls, done, total)
		}
	})
	if calls != 13_243 || census.Selections != 13_243 || census.Solvable != 10_871_986 {
		t.Errorf("%d calls, %d selections and %d solvable", calls, census.Selections, census.Solvable)
	}
	if len(census.ByTarget) != 900 || census.ByTarget[100] != 13_240 {
		t.Errorf("%d targets, with 100 reached by %d", len(census.ByTarget), census.ByTarget[100])
	}
}

func BenchmarkSweep(b *testing.B) {
	for b.Loop() {
		Sweep(nil)
	}
}
