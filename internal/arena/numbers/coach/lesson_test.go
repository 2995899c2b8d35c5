package coach

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

func TestEachIdeaIsTaughtWhereItIsThePlainest(t *testing.T) {
	for _, c := range []struct {
		target  int
		tiles   []int
		method  string
		idea    Idea
		factors []int
	}{
		{110, []int{100, 75, 4, 7, 7, 10}, "100 + 10", Add, nil},
		{528, []int{75, 3, 5, 2, 1, 5}, "75 * (5 + 2) + 3", Adjust, []int{75, 7}},
		{825, []int{100, 7, 8, 4}, "(100 + 4) * 8 - 7", Split, []int{104, 8}},
		{560, []int{50, 6, 9, 1}, "(50 + 6) * (9 + 1)", Factorise, []int{56, 10}},
		{168, []int{8, 7, 3}, "8 * 7 * 3", Factorise, []int{56, 3}},
		{453, []int{100, 9, 6, 2}, "(100 * 9 + 6) / 2", Divide, nil},
	} {
		if got := Teach(c.tiles, c.target); got.Method != c.method || got.Idea != c.idea || !slices.Equal(got.Factors, c.factors) {
			t.Errorf("%d from %v: got %+v", c.target, c.tiles, got)
		}
	}
}

func TestDifficultyRisesFromAGiftToTheImpossible(t *testing.T) {
	gift, famous := Teach([]int{100, 4, 5, 6, 7, 2}, 407), Teach([]int{25, 50, 75, 100, 3, 6}, 952)
	impossible := Teach([]int{1, 1, 2, 2, 3, 3}, 999)
	if gift.Difficulty > 0.25 || famous.Difficulty < 0.9 || impossible.Difficulty != 1 || impossible.Value != 81 {
		t.Errorf("got %+v, %+v and %+v", gift, famous, impossible)
	}
}

func TestAnyTilesAreTaughtALegalMethodWhateverTheirOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		tiles, target := numbers.Deal(i%5, rng)
		switch i % 4 {
		case 1:
			copy(tiles, []int{12, 37, 62, 87}[:i%5])
		case 2:
			tiles, target = tiles[:1+rng.IntN(6)], 1+rng.IntN(99)
		}
		lesson := Teach(tiles, target)
		working, why := numbers.Judge(tiles, lesson.Method)
		if why != nil || working.Value != numbers.Solve(tiles, target).Value || !slices.Equal(working.Steps, lesson.Steps) {
			t.Fatalf("%d from %v: got %+v", target, tiles, lesson)
		}
		slices.Reverse(tiles)
		if again := Teach(tiles, target); again.Method != lesson.Method || lesson.Difficulty <= 0 || lesson.Difficulty > 1 {
			t.Fatalf("%d from %v: got %+v, then %+v", target, tiles, lesson, again)
		}
	}
}

func TestARefusedRoundHasNoLesson(t *testing.T) {
	if got := Teach(nil, 100); got.Method != "" {
		t.Errorf("got %+v", got)
	}
}

func BenchmarkTeach(b *testing.B) {
	b.Run("dealt", func(b *testing.B) { benchmarkTeach(b, 1) })
	// These have the most ways.
	b.Run("targets under 100", func(b *testing.B) { benchmarkTeach(b, 10) })
}

func benchmarkTeach(b *testing.B, shrink int) {
	rng := rand.New(rand.NewPCG(3, 4))
	var times []time.Duration
	for b.Loop() {
		tiles, target := numbers.Deal(rng.IntN(5), rng)
		start := time.Now()
		Teach(tiles, target/shrink)
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds())/1000, "p99-ms")
}
