package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
)

func TestTheBankIsWhatTheRuleChooses(t *testing.T) {
	answers, err := chooseAnswers(bank.Answers(bank.Length))
	if slices.Sort(answers); err != nil || !slices.Equal(answers, bank.Answers(bank.Length)) {
		t.Errorf("answers.txt is out of date (%v): run go run ./tools/fivesgen", err)
	}
}

func TestAPublishedAnswerKeepsItsPlaceUnlessItIsUnfit(t *testing.T) {
	answers, err := chooseAnswers([]string{"yokel", "gonna", "cakes"})
	if err != nil || len(answers) != bankSize {
		t.Fatalf("got %d answers, %v", len(answers), err)
	}
	for word, want := range map[string]bool{"yokel": true, "about": true, "moose": true, "gonna": false, "cakes": false} {
		if slices.Contains(answers, word) != want {
			t.Errorf("%q being an answer should be %t", word, want)
		}
	}
}

func TestCheckNoticesAChangedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answers.txt")
	if err := write(path, []byte("camel\n")); err != nil {
		t.Fatal(err)
	}
	if compare(path, []byte("camel\n")) != nil || compare(path, []byte("moose\n")) == nil {
		t.Error("only the same content should pass")
	}
}

func TestAFitRecoversTheModelBehindATable(t *testing.T) {
	want := difficulty.Model{1, 0.75, -0.25, 0.5, 0.125, 0.5, -0.125}
	table := []byte("word\tmean\n")
	for _, word := range bank.Answers(bank.Length)[:200] {
		table = fmt.Appendf(table, "%s\t%.9f\n", word, want.Predict(difficulty.Measure(word)))
	}
	path := filepath.Join(t.TempDir(), "means.tsv")
	if err := os.WriteFile(path, table, 0o600); err != nil {
		t.Fatal(err)
	}
	var got string
	err := refit(path, func(_ string, content []byte) error { got = string(content); return nil })
	if err != nil || got != want.String() {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestCrossValidationFindsNothingInNoise(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var samples []sample
	for _, word := range bank.Answers(bank.Length)[:300] {
		samples = append(samples, sample{difficulty.Measure(word), 3 + 2*rng.Float64()})
	}
	if rho, _ := crossValidate(samples); rho > 0.1 {
		t.Errorf("Spearman is %.2f", rho)
	}
}

func TestSpearmanSharesRanksBetweenTies(t *testing.T) {
	if got, want := spearman([]float64{1, 2, 2, 9}, []float64{10, 30, 20, 40}), 3/math.Sqrt(10); math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABadLineOfMeansIsNamed(t *testing.T) {
	for _, line := range []string{"camel", "caml 4", "camel 9", "camel NaN", "camel 4,25"} {
		if _, err := parseSamples("\ufeffWord,Mean\r\nMOOSE,4.5\r\n" + line); err == nil || !strings.HasPrefix(err.Error(), "line 3 ") {
			t.Errorf("%q gave %v", line, err)
		}
	}
}
