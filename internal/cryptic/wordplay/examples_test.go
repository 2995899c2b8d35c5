package wordplay_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

// examples returns the clues in the reference, which cover every operation.
func examples(tb testing.TB) []wordplay.Clue {
	tb.Helper()
	file, err := os.ReadFile("../../../docs/reference/clues.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	var clues []wordplay.Clue
	for line := range strings.Lines(string(file)) {
		var c wordplay.Clue
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			tb.Fatal(err)
		}
		clues = append(clues, c)
	}
	return clues
}

// parts returns every part of a clue's parse, to be read or changed in place.
func parts(p *wordplay.Part) []*wordplay.Part {
	if p == nil {
		return nil
	}
	all := []*wordplay.Part{p}
	for i := range p.Of {
		all = append(all, parts(&p.Of[i])...)
	}
	return all
}

// faults lists what Check finds as "part code", without the codes' common prefix.
func faults(c wordplay.Clue) []string {
	var found []string
	for _, f := range wordplay.Check(c) {
		found = append(found, f.Part+" "+strings.TrimPrefix(f.Reason.Code, "wordplay."))
	}
	return found
}

func breaks(c wordplay.Clue, code string) bool {
	return slices.ContainsFunc(faults(c), func(f string) bool { return strings.HasSuffix(f, " "+code) })
}

func TestTheReferenceProvesAnExampleOfEveryOperation(t *testing.T) {
	missing := strings.Fields("lit syn abbr join anagram hidden reverse contain delete first last ends middle odd even sound spoon")
	for _, c := range examples(t) {
		if got := faults(c); got != nil {
			t.Errorf("%q: %v", c.Text, got)
		}
		for _, p := range parts(c.Play) {
			missing = slices.DeleteFunc(missing, func(op string) bool { return op == p.Op })
		}
	}
	if len(missing) > 0 {
		t.Errorf("no example of %v", missing)
	}
}

func TestChangingAnyLetterOfTheAnswerFails(t *testing.T) {
	for _, c := range examples(t) {
		if c.Play == nil {
			continue // a double definition has only meaning, which is not proved
		}
		if c.Play.Op == "sound" || c.Play.Op == "spoon" {
			c.Play.Gives = c.Answer
		}
		answer := c.Answer
		for i := range answer {
			if c.Answer = answer[:i] + "Q" + answer[i+1:]; faults(c) == nil {
				t.Errorf("%q proves %s", c.Text, c.Answer)
			}
		}
	}
}

func TestASpareWordAnywhereFails(t *testing.T) {
	for _, c := range examples(t) {
		words := strings.Fields(c.Text)
		for i := range len(words) + 1 {
			c.Text = strings.Join(slices.Insert(slices.Clone(words), i, "very"), " ")
			if !breaks(c, "spare-word") && !breaks(c, "not-in-clue") {
				t.Errorf("%q: %v", c.Text, faults(c))
			}
		}
	}
}

func TestDroppingAnyIndicatorFails(t *testing.T) {
	for _, c := range examples(t) {
		for _, p := range parts(c.Play) {
			indicator, mutant := p.Ind, c
			if indicator == "" {
				continue
			}
			for half := range strings.SplitSeq(indicator, " ... ") {
				mutant.Text = strings.Replace(mutant.Text, half, "", 1)
			}
			if p.Ind = ""; !breaks(mutant, "no-indicator") && !breaks(mutant, "order") {
				t.Errorf("%q: %v", mutant.Text, faults(mutant))
			}
			p.Ind = indicator
		}
	}
}

func TestIndirectFodderFails(t *testing.T) {
	for _, c := range examples(t) {
		for _, p := range parts(c.Play) {
			if p.Text == "" || p.Ind == "" {
				continue
			}
			mutant, sound := c, *p
			mutant.Text = strings.Replace(c.Text, p.Text, "thing", 1)
			p.Of, p.Text = []wordplay.Part{{Op: "syn", Text: "thing", Gives: p.Text}}, ""
			if !breaks(mutant, "indirect") {
				t.Errorf("%q: %v", mutant.Text, faults(mutant))
			}
			*p = sound
		}
	}
}

func FuzzAnalyse(f *testing.F) {
	for _, c := range examples(f) {
		line, _ := json.Marshal(c)
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		var c wordplay.Clue
		if json.Unmarshal(line, &c) != nil {
			return
		}
		a, found := wordplay.Analyse(c)
		if found != nil {
			return
		}
		if a.Par < 1 || a.Par > 5 {
			t.Errorf("par %d", a.Par)
		}
		for _, span := range slices.Concat(a.Definitions, a.Fodder) {
			if got := slice(c.Text, span); got != span.Text {
				t.Errorf("%+v covers %q", span, got)
			}
		}
		for _, step := range a.Steps {
			if !slices.Contains(wordplay.StepCodes, step.Code) || step.Result == "" {
				t.Errorf("step %+v", step)
			}
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	clues := examples(b)
	for i := 0; b.Loop(); i++ {
		wordplay.Check(clues[i%len(clues)])
	}
}
