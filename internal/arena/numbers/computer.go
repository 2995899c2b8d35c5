package numbers

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/wordhall/wordhall/internal/arena/round"
)

// skill is how the computer works a sum. One with no tries asks the solver. Any other tries lines
// that a person might, and after its patience runs out takes the first that is near enough.
type skill struct {
	tries, patience int
	nearEnough      int
	maxTiles        int
	pairs           bool    // whether it thinks of two tiles as one number
	blank           float64 // chance of offering nothing
	slip            float64 // chance that the solver's line gives way to one 1-5 away
}

var skills = map[round.Strength]skill{
	round.Easy:   {tries: 5, nearEnough: 10, maxTiles: 4, blank: 0.12},
	round.Medium: {tries: 30, patience: 8, nearEnough: 5, maxTiles: 6, pairs: true, blank: 0.02},
	round.Hard:   {slip: 0.08},
}

// Choose mostly asks for one or two large tiles, as contestants do.
func (Round) Choose(rng *rand.Rand, _ round.Puzzle) round.Call {
	favour := []float64{1, 10, 6, 1.5, 1.5}
	return round.Call{Large: round.Weighted(rng, len(favour), func(i int) float64 { return favour[i] })}
}

// Think finds a line of working.
func (Round) Think(mind round.Mind, p round.Puzzle) round.Thought {
	return round.Thought{Text: skills[mind.Strength].line(mind.Rand, p.Tiles, p.Target)}
}

func (k skill) line(rng *rand.Rand, tiles []int, target int) string {
	if k.tries == 0 {
		if rng.Float64() < k.slip {
			target += (1 + rng.IntN(5)) * (1 - 2*rng.IntN(2))
		}
		return Solve(tiles, target).Expression
	}
	if rng.Float64() < k.blank {
		return ""
	}
	best := k.attempt(rng, tiles, target)
	for try := 1; try < k.tries; try++ {
		if away := best.away(target); away == 0 || try >= k.patience && away <= k.nearEnough {
			break
		}
		best = nearer(best, k.attempt(rng, tiles, target), target)
	}
	return best.text
}

// attempt works as a person does: take a tile, big ones by choice, make one
// hopeful step, then keep taking whichever easy step lands nearest the target.
func (k skill) attempt(rng *rand.Rand, tiles []int, target int) sum {
	first := round.Weighted(rng, len(tiles), func(i int) float64 { return float64(min(tiles[i], 25)) })
	current := loneTile(tiles, first)
	best := current
	for hopeful := true; current.value != target; hopeful = false {
		steps := k.steps(current, tiles)
		if len(steps) == 0 {
			break
		}
		if hopeful && rng.IntN(3) > 0 {
			current = steps[rng.IntN(len(steps))]
		} else {
			current = slices.MinFunc(steps, func(a, b sum) int { return a.away(target) - b.away(target) })
		}
		best = nearer(best, current, target)
	}
	return best
}

// steps lists where one easy operation can take a sum, using a spare tile or a pair of them.
func (k skill) steps(from sum, tiles []int) (steps []sum) {
	var singles []sum
	for i := range tiles {
		if from.used&(1<<i) == 0 {
			singles = append(singles, loneTile(tiles, i))
		}
	}
	spent := len(tiles) - len(singles)
	for i, a := range singles {
		if spent < k.maxTiles {
			steps = from.combine(a, steps)
		}
		for j, b := range singles {
			if k.pairs && i != j && a.value >= b.value && spent+2 <= k.maxTiles {
				for _, pair := range a.combine(b, nil) {
					steps = from.combine(pair, steps)
				}
			}
		}
	}
	return steps
}

// sum is some working, and the tiles that it has used.
type sum struct {
	value int
	text  string
	op    byte // the last operation, or 0 for a lone tile
	used  uint
}

func loneTile(tiles []int, i int) sum {
	return sum{value: tiles[i], text: strconv.Itoa(tiles[i]), used: 1 << i}
}

func (s sum) away(target int) int { return max(s.value-target, target-s.value) }

func nearer(a, b sum, target int) sum {
	if b.away(target) < a.away(target) {
		return b
	}
	return a
}

// combine appends what mental arithmetic makes of two sums: times tables and
// round numbers, small divisors, and nothing far past the largest target.
func (s sum) combine(t sum, out []sum) []sum {
	const timesTables, ceiling = 12, 1_200
	add := func(op byte, value int) {
		left, right := s.text, t.text
		scales := op == '*' || op == '/'
		if scales && (s.op == '+' || s.op == '-') {
			left = "(" + left + ")"
		}
		if t.op != 0 && (op == '/' || op != '+' && (t.op == '+' || t.op == '-') || op == '*' && t.op == '/') {
			right = "(" + right + ")"
		}
		out = append(out, sum{value, fmt.Sprintf("%s %c %s", left, op, right), op, s.used | t.used})
	}
	add('+', s.value+t.value)
	if s.value > t.value {
		add('-', s.value-t.value)
	}
	small, product := min(s.value, t.value), s.value*t.value
	if small > 1 && product <= ceiling && (small <= timesTables || s.value%25 == 0 || t.value%25 == 0) {
		add('*', product)
	}
	if t.value > 1 && t.value <= timesTables && s.value%t.value == 0 {
		add('/', s.value/t.value)
	}
	return out
}
