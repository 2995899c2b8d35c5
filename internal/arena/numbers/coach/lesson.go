// Package coach teaches the numbers round: the method that a person would find, how hard the
// round is, and the least change that would have mended a near miss.
//
// Every way to the target is scored by its traits, with weights that tools/coachfit fits to the
// methods of television contestants. The likeliest way is the method. The less likely all the
// ways are together, the harder the round.
package coach

import (
	"math"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
)

// Lesson is how a person would solve a round.
type Lesson struct {
	// Value is the target, or the nearest to it that the tiles make.
	Value int `json:"value"`
	// Method is written as a [numbers.Solution] is, and Steps works through it.
	Method string       `json:"method"`
	Steps  []round.Step `json:"steps"`
	Idea   Idea         `json:"idea"`
	// Near is the product that the method gets to first, and Factors are the two numbers that
	// make it. A method that only adds has neither, and one that divides last has no Factors.
	Near    int   `json:"near,omitempty"`
	Factors []int `json:"factors,omitempty"`
	// Difficulty is the share of contestants expected to miss the target: 1 if it cannot be made.
	Difficulty float64 `json:"difficulty"`
}

// Teach gives a round's lesson. The order of the tiles makes no difference. Tiles or a target
// that [numbers.Solve] would refuse give the zero Lesson.
func Teach(tiles []int, target int) Lesson {
	value := numbers.Solve(tiles, target).Value
	ways := numbers.Ways(tiles, value)
	if len(ways) == 0 {
		return Lesson{}
	}
	method, ease := likeliest(tiles, ways)
	lesson := Lesson{Value: value, Method: method.String(), Steps: steps(method), Idea: ideaOf(method), Difficulty: 1}
	lesson.Near, lesson.Factors = landmark(method)
	if value == target {
		// The weights give the odds that both contestants miss, which is one's chance squared.
		logOdds := weigh(RoundTraits(tiles, target)) + fitted()[Ease]*ease
		lesson.Difficulty = math.Round(1e4/math.Sqrt(1+math.Exp(-logOdds))) / 1e4
	}
	return lesson
}

// likeliest picks the way with the highest score. Ease is the logarithm of all their likelihoods together.
func likeliest(tiles []int, ways []*numbers.Expression) (method *numbers.Expression, ease float64) {
	best, total := math.Inf(-1), 0.0
	for i, traits := range Traits(tiles, ways) {
		score := weigh(traits)
		total += math.Exp(score)
		if score > best {
			method, best = ways[i], score
		}
	}
	return method, math.Log(total)
}

// steps works through an expression from its largest part down. It is never nil.
func steps(e *numbers.Expression) []round.Step {
	if e.Tile() {
		return []round.Step{}
	}
	op, inverse := numbers.Plus, numbers.Minus
	if e.Product {
		op, inverse = numbers.Times, numbers.Divide
	}
	all, value := steps(e.In[0]), e.In[0].Value
	take := func(op string, operands []*numbers.Expression) {
		for _, operand := range operands {
			result, _ := numbers.Operate(value, op, operand.Value)
			all = append(append(all, steps(operand)...), round.Step{A: value, Op: op, B: operand.Value, Result: result})
			value = result
		}
	}
	take(op, e.In[1:])
	take(inverse, e.Out)
	return all
}
