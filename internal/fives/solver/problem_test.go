package solver

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
)

var atchWords = strings.Fields("batch catch hatch latch match patch watch")

func textOf(t *testing.T, tree *Tree) string {
	t.Helper()
	var text strings.Builder
	if _, err := tree.WriteTo(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestPlaysAProbeWhenGuessingInTurnWouldLose(t *testing.T) {
	tree, err := Problem{Answers: atchWords, Guesses: []string{"clump"}, Opener: "batch"}.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const want = `# 7 answers, 20 guesses in all, at most 4: proved optimal for its opener
batch*
  -gggg clump
    y---- hatch*
      -gggg watch*
    y---y patch*
    y--y- match*
    yy--- latch*
    g---- catch*
`
	if got := textOf(t, tree); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestRefusesAProblemThatCannotBeSolved(t *testing.T) {
	for _, c := range []struct {
		problem Problem
		code    string
	}{
		{Problem{}, "tree.empty"},
		{Problem{Answers: []string{"four"}}, "tree.word"},
		{Problem{Answers: atchWords, Guesses: []string{"Clump"}}, "tree.word"},
		{Problem{Answers: atchWords, Opener: "sale7"}, "tree.word"},
		{Problem{Answers: atchWords, Guesses: make([]string, MaxWords+1)}, "wordlist.long"},
		{Problem{Answers: atchWords}, "tree.impossible"},
		{Problem{Answers: atchWords, Breadth: 1}, "tree.narrow"},
	} {
		if _, err := c.problem.Solve(t.Context()); codeOf(err) != c.code {
			t.Errorf("got %v, want %s", err, c.code)
		}
	}
}

func TestChoosesAnOpenerAndCountsARepeatOnce(t *testing.T) {
	tree, err := Problem{Answers: slices.Concat(atchWords, atchWords), Guesses: []string{"fuzzy", "clump"}}.Solve(t.Context())
	if err != nil || tree.Opener != "clump" || tree.Answers != 7 || tree.Total != 17 {
		t.Errorf("got %+v, %v", tree, err)
	}
}

func TestANarrowSearchIsNotCalledExact(t *testing.T) {
	problem := BankProblem()
	problem.Breadth = 1
	tree, err := problem.Solve(t.Context())
	if err != nil || tree.Exact || tree.Total < BankTree().Total || tree.Answers != len(bank.Answers(bank.Length)) {
		t.Fatalf("got %+v, %v", tree, err)
	}
	if parseTree(textOf(t, tree)).Exact {
		t.Error("the tree's text calls it proved")
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	problem := BankProblem()
	problem.Progress = func(int, int) { cancel() }
	if _, err := problem.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestProgressRisesToEveryAnswer(t *testing.T) {
	for _, problem := range []Problem{BankProblem(), {Answers: []string{"camel"}}} {
		var reports []int
		problem.Progress = func(done, _ int) { reports = append(reports, done) }
		if _, err := problem.Solve(t.Context()); err != nil {
			t.Fatal(err)
		}
		if !slices.IsSorted(reports) || !slices.Contains(reports, len(problem.Answers)) {
			t.Errorf("progress was %v", reports)
		}
	}
}

func TestTheEmbeddedTreeIsTheProvedSolutionForTheBank(t *testing.T) {
	tree, err := BankProblem().Solve(t.Context())
	if err != nil || !tree.Exact || tree.Worst > Attempts {
		t.Fatalf("got %+v, %v", tree, err)
	}
	if text := textOf(t, tree); text != treeText || text != textOf(t, BankTree()) {
		t.Error("tree.txt is out of date: run go run ./tools/fivesgen")
	}
}

func BenchmarkSolveTheBankWithEveryLegalGuess(b *testing.B) {
	problem := BankProblem()
	problem.Guesses = bank.Guesses(bank.Length)
	for b.Loop() {
		if _, err := problem.Solve(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}
