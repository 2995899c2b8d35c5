package coach

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

func TestTheSolversOwnGamesCannotBeBettered(t *testing.T) {
	for _, answer := range []string{"camel", "jolly", "watch", "about"} {
		var guesses []string
		for _, row := range solver.Path(answer) {
			guesses = append(guesses, row.Guess)
		}
		left := len(bank.Answers())
		for _, step := range Review(guesses, answer) {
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
	step := Review([]string{"batch", "match"}, "match")[1]
	if step.Before != 6 || step.Skill != 33 || step.Luck != 92 || !step.Exact {
		t.Errorf("got %+v", step)
	}
	if better := Review([]string{"batch", step.Better}, "match")[1]; better.Skill != 100 || better.Better != "" {
		t.Errorf("the better guess gets %+v", better)
	}
}

func TestAGuessThatTellsNothingHasNoSkillAndEvenLuck(t *testing.T) {
	for _, guess := range []string{"fuzzy", "batch"} {
		for _, step := range Review(slices.Repeat([]string{guess}, solver.Attempts), "match")[1:] {
			if step.Skill != 0 || step.Luck != 50 || step.After != step.Before || step.Better == "" {
				t.Errorf("got %+v", step)
			}
		}
	}
}

func TestOpenersAreJudgedByAnEstimate(t *testing.T) {
	good, poor := Review([]string{"stare"}, "camel")[0], Review([]string{"fuzzy"}, "camel")[0]
	if good.Exact || good.Skill < 90 || poor.Skill > 50 || poor.Better != solver.BankTree().Opener {
		t.Errorf("got %+v and %+v", good, poor)
	}
}

func TestLuckAveragesFifty(t *testing.T) {
	words, total := bank.Answers()[:300], 0
	for _, answer := range words {
		total += luck(solver.Row{Guess: "about", Marks: solver.Mark("about", answer)}, words)
	}
	if mean := float64(total) / float64(len(words)); math.Abs(mean-50) > 0.5 {
		t.Errorf("the mean luck is %.2f", mean)
	}
}

func TestReviewsAGameWhoseAnswerIsNotInTheBank(t *testing.T) {
	steps := Review(strings.Fields("stare makes cakes fuzzy"), "cakes")
	if len(steps) != 3 || !steps[2].Marks.Solved() || steps[2].After != 1 {
		t.Errorf("got %+v", steps)
	}
}

// sloppyGame plays as people do: often a word that fits, and often any word at all.
func sloppyGame(rng *rand.Rand) (guesses []string, answer string) {
	pick := func(words []string) string { return words[rng.IntN(len(words))] }
	answer = pick(bank.Answers())
	position, care := solver.Opening(), rng.Float64()
	for len(guesses) < solver.Attempts && !slices.Contains(guesses, answer) {
		guess := pick(bank.Guesses())
		if rng.Float64() < care {
			guess = pick(position.Words())
		}
		guesses = append(guesses, guess)
		position = position.After(solver.Row{Guess: guess, Marks: solver.Mark(guess, answer)})
	}
	return guesses, answer
}

func BenchmarkReview(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	Review(sloppyGame(rng))
	var times []time.Duration
	for b.Loop() {
		guesses, answer := sloppyGame(rng)
		start := time.Now()
		Review(guesses, answer)
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}
