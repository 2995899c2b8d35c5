package coach

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/latency"
)

func TestTheSolversOwnGamesCannotBeBettered(t *testing.T) {
	for _, answer := range []string{"camel", "jolly", "watch", "about"} {
		var guesses []string
		for _, row := range solver.Classic.Path(answer) {
			guesses = append(guesses, row.Guess)
		}
		left := len(bank.Answers(bank.Length))
		for _, step := range Review(solver.Classic, guesses, answer) {
			if step.Skill != 100 || step.Better != "" || step.Before != left {
				t.Errorf("%s: %+v", answer, step)
			}
			left = step.After
		}
		if left != 1 {
			t.Errorf("%s: the win leaves %d words", answer, left)
		}
	}
}

func TestGuessingIntoATrapIsLuckNotSkill(t *testing.T) {
	// Six words end in -ATCH. Between them they take 13 guesses after the best
	// probe, 17 after MATCH and 19 after a wasted turn.
	step := Review(solver.Classic, []string{"batch", "match"}, "match")[1]
	if step.Before != 6 || step.Skill != 33 || step.Luck != 92 || !step.Exact {
		t.Errorf("got %+v", step)
	}
	if better := Review(solver.Classic, []string{"batch", step.Better}, "match")[1]; better.Skill != 100 || better.Better != "" {
		t.Errorf("the better guess gets %+v", better)
	}
}

func TestAGuessThatTellsNothingHasNoSkillAndEvenLuck(t *testing.T) {
	for _, guess := range []string{"fuzzy", "batch"} {
		for _, step := range Review(solver.Classic, slices.Repeat([]string{guess}, solver.Attempts), "match")[1:] {
			if step.Skill != 0 || step.Luck != 50 || step.After != step.Before || step.Better == "" {
				t.Errorf("got %+v", step)
			}
		}
	}
}

func TestOpenersAreJudgedByAnEstimate(t *testing.T) {
	good, poor := Review(solver.Classic, []string{"stare"}, "camel")[0], Review(solver.Classic, []string{"fuzzy"}, "camel")[0]
	if good.Exact || good.Skill < 90 || poor.Skill > 50 || poor.Better != solver.BankTree().Opener {
		t.Errorf("got %+v and %+v", good, poor)
	}
}

func TestLuckAveragesFifty(t *testing.T) {
	opening := solver.Classic.Opening()
	words, total := opening.Words(), 0
	for _, answer := range words {
		total += luck(solver.Row{Guess: "about", Marks: solver.Mark("about", answer)}, opening)
	}
	if mean := float64(total) / float64(len(words)); math.Abs(mean-50) > 0.5 {
		t.Errorf("the mean luck is %.2f", mean)
	}
}

func TestReviewsAGameWhoseAnswerIsNotInTheBank(t *testing.T) {
	steps := Review(solver.Classic, strings.Fields("stare makes cakes fuzzy"), "cakes")
	if len(steps) != 3 || !steps[2].Marks.Solved() || steps[2].After != 1 {
		t.Errorf("got %+v", steps)
	}
}

func TestTheSolversGamesAreReviewedAsBestUnderAllRules(t *testing.T) {
	for _, rules := range solver.AllRules() {
		answer := bank.Answers(rules.Length)[77]
		var guesses []string
		for _, row := range rules.Path(answer) {
			guesses = append(guesses, row.Guess)
		}
		steps := Review(rules, guesses, answer)
		if last := steps[len(steps)-1]; !last.Marks.Solved() || last.After != 1 || slices.ContainsFunc(steps, func(s Step) bool { return s.Skill < 100 }) {
			t.Errorf("%s: %+v", rules, steps)
		}
	}
}

// sloppyGame plays as people do: often a word that fits, and often any word at all.
func sloppyGame(rng *rand.Rand, rules solver.Rules) (guesses []string, answer string) {
	pick := func(words []string) string { return words[rng.IntN(len(words))] }
	answer = pick(bank.Answers(rules.Length))
	position, care := rules.Opening(), rng.Float64()
	for len(guesses) < rules.Attempts() && !slices.Contains(guesses, answer) {
		guess := pick(bank.Guesses(rules.Length))
		if rng.Float64() < care {
			guess = pick(position.Words())
		}
		guesses = append(guesses, guess)
		position = position.After(solver.Row{Guess: guess, Marks: position.Mark(guess, answer)})
	}
	return guesses, answer
}

// BenchmarkAnalysis times all that an analysis asks of the solver: a review, and its own path.
func BenchmarkAnalysis(b *testing.B) {
	for _, rules := range solver.AllRules() {
		b.Run(rules.String(), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			guesses, answer := sloppyGame(rng, rules)
			Review(rules, guesses, answer)
			var watch latency.Sample
			for b.Loop() {
				guesses, answer := sloppyGame(rng, rules)
				watch.Time(func() {
					Review(rules, guesses, answer)
					rules.Path(answer)
				})
			}
			watch.Report(b)
		})
	}
}
