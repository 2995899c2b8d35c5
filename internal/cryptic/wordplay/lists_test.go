package wordplay

import (
	"regexp"
	"slices"
	"testing"
)

func TestEverySenseHasAListAndAStepCode(t *testing.T) {
	for name := range operations {
		for _, form := range []Part{{Op: name}, {Op: name, Ind: "any", Of: make([]Part, 2)}} {
			op, _ := operationOf(form)
			for _, sense := range op.senses {
				if len(lists()[sense]) < 12 || !slices.Contains(StepCodes, sense) {
					t.Errorf("%s has %d entries, or no step code", sense, len(lists()[sense]))
				}
			}
		}
	}
}

func TestNoIndicatorNeedsADownClue(t *testing.T) {
	for _, word := range []string{"up", "rising", "raised", "climbing", "over", "under", "above", "below", "supporting"} {
		if listed("join-before", word) || listed("join-after", word) || word != "over" && listed("reverse", word) {
			t.Errorf("%q is listed", word)
		}
	}
}

func TestEveryAbbreviationIsCompleteAndListedOnce(t *testing.T) {
	capitals := regexp.MustCompile(`^[A-Z]+$`)
	seen := map[string]bool{}
	for _, a := range Abbreviations() {
		key := listKey(a.Word) + " " + a.Letters
		if seen[key] || a.Word == "" || !capitals.MatchString(a.Letters) || a.Group == "" || a.Note == "" {
			t.Errorf("%+v", a)
		}
		seen[key] = true
	}
	if gold := (Abbreviation{"gold", "AU", "science", "its chemical symbol"}); !slices.Contains(Abbreviations(), gold) {
		t.Errorf("no %+v", gold)
	}
}
