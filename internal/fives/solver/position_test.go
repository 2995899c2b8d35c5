package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func play(answer, guesses string) (rows []Row) {
	for guess := range strings.FieldsSeq(guesses) {
		rows = append(rows, Row{guess, Mark(guess, answer)})
	}
	return rows
}

func TestEveryAnswersPathEndsWithinSixAndTheyAddUpToTheTree(t *testing.T) {
	total := 0
	for _, answer := range bank.Answers(bank.Length) {
		path := Classic.Path(answer)
		if total += len(path); len(path) > Attempts || path[len(path)-1] != (Row{answer, greens(bank.Length)}) {
			t.Errorf("the path to %s is %v", answer, path)
		}
	}
	if total != BankTree().Total {
		t.Errorf("the paths take %d guesses and the tree %d", total, BankTree().Total)
	}
}

func TestAPathReachesWordsOutsideTheBankWithoutACoarseGuess(t *testing.T) {
	coarse := bank.Commonest(bank.Length, func(e lexicon.Entry) bool { return e.Coarse })[0]
	for _, answer := range []string{"cakes", "fibre", "aahed", "jills", coarse, "qqqqq"} {
		path := Classic.Path(answer)
		last := len(path) - 1
		if path[last].Guess != answer || slices.ContainsFunc(path[:last], func(r Row) bool { return lexicon.Offensive(r.Guess) }) {
			t.Errorf("the path to %s is %v", answer, path)
		}
	}
}

func TestWordsComeFromTheBankUntilNoneFits(t *testing.T) {
	if got := Classic.At(play("match", "batch")).Words(); !slices.Contains(got, "watch") || slices.Contains(got, "natch") {
		t.Errorf("after BATCH the words are %v", got)
	}
	if got := Classic.At(play("cakes", "cakes")).Words(); !slices.Equal(got, []string{"cakes"}) {
		t.Errorf("after CAKES the words are %v", got)
	}
	if advice, found := Classic.Best(slices.Concat(play("camel", "camel"), play("moose", "moose"))); found {
		t.Errorf("two different wins gave %+v", advice)
	}
}

func TestProbesWhileThereIsTimeAndGuessesOnTheLastTurn(t *testing.T) {
	early, _ := Classic.Best(play("match", "batch"))
	if slices.Contains(atchWords, early.Guess) || early.Left != 6 || early.Expected != 13.0/6 || !early.Exact {
		t.Errorf("with five turns left the advice is %+v", early)
	}
	last, _ := Classic.Best(play("match", "batch batch batch batch batch"))
	if !slices.Contains(atchWords, last.Guess) || last.Expected != 11.0/6 {
		t.Errorf("with one turn left the advice is %+v", last)
	}
}

func TestAdviceSaysWhetherItIsAnEstimate(t *testing.T) {
	if advice := Classic.Opening().Best(); advice.Exact || advice.Guess != BankTree().Opener {
		t.Errorf("the opener is not proved best, yet the advice is %+v", advice)
	}
	if advice := Classic.At(play("camel", "fuzzy")).Best(); advice.Exact || advice.Left <= ExactLimit {
		t.Errorf("after FUZZY the advice is %+v", advice)
	}
	if advice := Classic.Opening().After(Row{Guess: BankTree().Opener}).Best(); !advice.Exact || advice.Left <= ExactLimit {
		t.Errorf("on the tree the advice is %+v", advice)
	}
}

func TestTheEstimateIsNearTheExactCost(t *testing.T) {
	for marks, words := range Classic.Opening().Split(BankTree().Opener) {
		if len(words) < 30 {
			continue
		}
		position := Classic.Opening().After(Row{BankTree().Opener, marks})
		exact := position.Best()
		if estimate := position.estimate(exact.Guess, classicSpread); math.Abs(estimate-exact.Expected) > 0.15 {
			t.Errorf("after %s the estimate is %.2f and the cost %.2f", marks, estimate, exact.Expected)
		}
	}
}

func TestNoGuessInTheVocabularyBeatsExactAdvice(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	pick := func(words []string) string { return words[rng.IntN(len(words))] }
	for range 100 {
		rows := play(pick(bank.Answers(bank.Length)), pick(bank.Answers(bank.Length))+" "+pick(bank.Answers(bank.Length)))
		position := Classic.At(rows)
		if len(position.Words()) > ExactLimit {
			continue
		}
		advice := position.Best()
		best, other := position.Compare(advice.Guess), position.Compare(pick(bank.Vocabulary(bank.Length)))
		if !advice.Exact || best.Played != advice.Expected || other.Played < other.Best || other.Played > other.Wasted {
			t.Errorf("after %v: %+v, %+v, %+v", rows, advice, best, other)
		}
	}
}

func TestASearchThatWouldRunLongGivesWayToAnEstimate(t *testing.T) {
	position := Classic.At(play("bills", "qills"))
	s := position.search(nil)
	if s.solve(s.everyAnswer(), position.turns(), impossible); s.work > adviceEffort*11/10 {
		t.Errorf("the search did %d work", s.work)
	}
	if advice := position.Best(); advice.Exact || len(position.Split(advice.Guess)) < 5 || position.Compare("bills").Exact {
		t.Errorf("the advice is %+v", advice)
	}
}

func TestAdviceIsNotSearchedForOnceItIsStopped(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	if advice := Classic.At(play("match", "batch")).BestUnless(stop); advice.Exact {
		t.Errorf("the advice is %+v", advice)
	}
}

func TestTheComputerWinsWithinTheAttemptsUnderAllRules(t *testing.T) {
	for _, rules := range AllRules() {
		answers := bank.Answers(rules.Length)
		for words := range slices.Chunk(answers, len(answers)/8) {
			if path := rules.Path(words[0]); len(path) > rules.Attempts() || !rules.Fits(path, words[0]) {
				t.Errorf("%s: the path to %s is %v", rules, words[0], path)
			}
		}
		if stranger := strings.Repeat("q", rules.Length); !rules.Fits(rules.Path(stranger), stranger) {
			t.Errorf("%s: the path to %s is %v", rules, stranger, rules.Path(stranger))
		}
	}
}
