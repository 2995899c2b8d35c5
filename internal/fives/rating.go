package fives

import (
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/once"
)

// baselineWeight is how many real games a word's baseline is worth. One game
// strays about an attempt from the word's mean and the baseline about 0.21, and
// the ratio of their squares is near 20.
const baselineWeight = 20

// Rating is how hard a word is.
type Rating struct {
	// Difficulty is the attempts that an average player is expected to take, a miss counting one more than the last.
	Difficulty float64 `json:"difficulty"`
	// Tier is the fifth of the bank that the word falls in, from 1 for the easiest to 5.
	Tier int `json:"tier"`
}

// Plays sums everyone's first games on a word.
type Plays struct {
	Games, Attempts int
	// Skill is the sum of those players' skills.
	Skill Skill
}

// Ratings rates words by the plays that it was made from. It never changes.
type Ratings struct {
	rules   solver.Rules
	blended map[string]float64
	cuts    difficulty.Cuts
}

var baselines = once.PerKey(func(rules solver.Rules) []float64 {
	all := make([]float64, len(bank.Answers(rules.Length)))
	for i, word := range bank.Answers(rules.Length) {
		all[i] = difficulty.Baseline(rules, word)
	}
	return all
})

// NewRatings blends each answer's baseline with its plays, which may be nil.
//
// Hard words are dealt to strong players, whose results would make them look
// easy, so the attempts that each player usually saves are added back.
func NewRatings(rules solver.Rules, plays map[string]Plays) Ratings {
	blended, all := map[string]float64{}, make([]float64, len(bank.Answers(rules.Length)))
	for i, word := range bank.Answers(rules.Length) {
		all[i] = blend(rules, baselines(rules)[i], plays[word])
		blended[word] = all[i]
	}
	return Ratings{rules: rules, blended: blended, cuts: difficulty.Tiers(all)}
}

func blend(rules solver.Rules, baseline float64, p Plays) float64 {
	mean := (baselineWeight*baseline + float64(p.Attempts) + float64(p.Skill)) / float64(baselineWeight+p.Games)
	return min(max(mean, 1), float64(rules.Miss()))
}

// Of rates any letters from a to z of the rules' length.
func (r Ratings) Of(word string) Rating {
	expected, isAnswer := r.blended[word]
	if !isAnswer {
		expected = difficulty.Baseline(r.rules, word)
	}
	return r.at(expected)
}

// discreetlyOf leaves the plays out for a word that is the daily somewhere. Its rating would move by the minute, and so give it away.
func (r Ratings) discreetlyOf(word string, now time.Time) Rating {
	for day := max(daily.Earliest(now), daily.First); day <= daily.Latest(now); day++ {
		if word == wordOf(day) {
			return r.at(blend(r.rules, difficulty.Baseline(r.rules, word), Plays{}))
		}
	}
	return r.Of(word)
}

func (r Ratings) at(expected float64) Rating {
	return Rating{Difficulty: expected, Tier: r.cuts.Of(expected)}
}
