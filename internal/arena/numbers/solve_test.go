package numbers

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestSolveFindsTheBestValueAndWritesItPlainly(t *testing.T) {
	for name, c := range map[string]struct {
		tiles  []int
		target int
		want   Solution
	}{
		"dividing by a sum":          {[]int{12, 1, 2}, 4, Solution{4, "12 / (2 + 1)"}},
		"the same in another order":  {[]int{2, 1, 12}, 4, Solution{4, "12 / (2 + 1)"}},
		"a tile is the target":       {[]int{100, 75, 25, 4, 2, 1}, 100, Solution{100, "100"}},
		"only one tile":              {[]int{7}, 500, Solution{7, "7"}},
		"a product needs no bracket": {[]int{75, 6, 3}, 453, Solution{453, "75 * 6 + 3"}},
		"a tie goes to fewer tiles":  {[]int{10, 2}, 9, Solution{10, "10"}},
		"then to the lower value":    {[]int{10, 12}, 11, Solution{10, "10"}},
		"a distant tie too":          {[]int{100, 140}, 120, Solution{100, "100"}},
		"the largest tiles":          {slices.Repeat([]int{1000}, 6), 999_999, Solution{999_999, "1000 * 1000 - 1000 / 1000"}},
		"beyond the greatest value":  {[]int{1, 1, 2, 4, 6, 9}, 934, Solution{864, "9 * 6 * 4 * (1 + 1) * 2"}},
		"no tiles":                   {nil, 100, Solution{}},
		"no target":                  {[]int{5}, 0, Solution{}},
	} {
		if got := Solve(c.tiles, c.target); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestSolveGoesThroughLargeValues(t *testing.T) {
	for target, tiles := range map[int][]int{192: {100, 75, 50, 25, 10, 10}, 952: {25, 50, 75, 100, 3, 6}} {
		if got := judged(t, tiles, Solve(tiles, target)); got.Value != target {
			t.Errorf("%v made %d, want %d", tiles, got.Value, target)
		}
	}
}

func TestTheSmallestTilesMake81AndScoreNothing(t *testing.T) {
	for target := 100; target <= 999; target++ {
		if got := Solve([]int{1, 1, 2, 2, 3, 3}, target); got.Value != 81 || Points(target-got.Value) != 0 {
			t.Fatalf("target %d: got %+v", target, got)
		}
	}
}

func TestSolveAgreesWithThePlainSolver(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	rng := seeded()
	for round := range 50 {
		tiles := anyTiles(rng)
		if round < 10 {
			tiles, _ = Deal(round%5, rng)
		}
		fewest := plainReach(tiles)
		values := slices.Collect(maps.Keys(fewest))
		greatest := min(slices.Max(values), targetLimit)
		for range 60 {
			// Values thin out towards the greatest, so misses there are of every width.
			target := 1 + rng.IntN([]int{30, 999, 999, 20_000, greatest, targetLimit}[rng.IntN(6)])
			want := slices.MinFunc(values, func(a, b int) int {
				if nearer := abs(a-target) - abs(b-target); nearer != 0 {
					return nearer
				}
				return cmp.Or(fewest[a]-fewest[b], a-b)
			})
			got := Solve(tiles, target)
			if used := len(judged(t, tiles, got).Steps) + 1; got.Value != want || used != fewest[want] {
				t.Fatalf("%v for %d: got %+v, want %d in %d tiles", tiles, target, got, want, fewest[want])
			}
		}
	}
}

func TestSolutionsNeedEveryBracket(t *testing.T) {
	rng := seeded()
	for round := range 1000 {
		tiles, target := Deal(round%5, rng)
		solution := Solve(tiles, target)
		steps := judged(t, tiles, solution).Steps
		var open []int
		for i, r := range solution.Expression {
			switch r {
			case '(':
				open = append(open, i)
			case ')':
				bare := []byte(solution.Expression)
				bare[open[len(open)-1]], bare[i] = ' ', ' '
				open = open[:len(open)-1]
				if without, _ := Judge(tiles, string(bare)); slices.Equal(without.Steps, steps) {
					t.Fatalf("%s means the same as %s", solution.Expression, bare)
				}
			}
		}
	}
}

func TestSolveIgnoresTheOrderOfTilesAndLeavesThemAlone(t *testing.T) {
	rng := seeded()
	for round := range 300 {
		tiles, target := Deal(round%5, rng)
		want := Solve(tiles, target)
		rng.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		shuffled := slices.Clone(tiles)
		if got := Solve(tiles, target); got != want || !slices.Equal(tiles, shuffled) {
			t.Fatalf("%v for %d: got %+v and left %v, want %+v", shuffled, target, got, tiles, want)
		}
	}
}

func TestSolveIsSafeForConcurrentUse(t *testing.T) {
	rng := seeded()
	var solvers sync.WaitGroup
	for round := range 8 {
		tiles, target := Deal(round%5, rng)
		want := Solve(tiles, target)
		solvers.Go(func() {
			for range 100 {
				if got := Solve(tiles, target); got != want {
					t.Errorf("%v for %d: got %+v, want %+v", tiles, target, got, want)
				}
			}
		})
	}
	solvers.Wait()
}

// judged is the working of a solution, which must be legal and in plain ASCII.
func judged(t *testing.T, tiles []int, s Solution) Working {
	t.Helper()
	working, why := Judge(tiles, s.Expression)
	if why != nil || working.Value != s.Value || strings.Trim(s.Expression, "0123456789 +-*/()") != "" {
		t.Fatalf("%v: %+v was judged as %d (%s)", tiles, s, working.Value, verdict(why))
	}
	return working
}

func BenchmarkSolve(b *testing.B) {
	type round struct {
		tiles  []int
		target int
	}
	var dealt, unsolvable []round
	for rng := seeded(); len(unsolvable) < 500; {
		tiles, target := Deal(rng.IntN(MaxLarge+1), rng)
		dealt = append(dealt, round{tiles, target})
		if Solve(tiles, target).Value != target {
			unsolvable = append(unsolvable, round{tiles, target})
		}
	}
	solveEach := func(rounds []round) func(*testing.B) {
		return func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				r := rounds[i%len(rounds)]
				Solve(r.tiles, r.target)
			}
		}
	}
	b.Run("dealt", solveEach(dealt))
	b.Run("unsolvable", solveEach(unsolvable))
}
