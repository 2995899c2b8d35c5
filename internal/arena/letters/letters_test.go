package letters

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func dealRack(rng *rand.Rand) string {
	rack, stacks := "", map[round.Pile]string{Vowel: Stack(Vowel, rng), Consonant: Stack(Consonant, rng)}
	for i := range RackSize {
		rack += stacks[Suggest(rack, rng)][i : i+1]
	}
	return rack
}

func TestStacksHoldTheTelevisionTilesInASeededOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	vowels, consonants := Stack(Vowel, rng), Stack(Consonant, rng)
	if len(vowels) != 67 || count(vowels, Vowel) != 67 || strings.Count(vowels, "e") != 21 {
		t.Errorf("the vowels are %s", vowels)
	}
	if len(consonants) != 74 || count(consonants, Consonant) != 74 || strings.Count(consonants, "y") != 1 {
		t.Errorf("the consonants are %s", consonants)
	}
	if Stack(Vowel, rand.New(rand.NewPCG(1, 2))) != vowels || Stack(Vowel, rng) == vowels {
		t.Error("the order does not follow the seed")
	}
}

func TestOpenCallsLeadToExactlyTheLegalRacks(t *testing.T) {
	racks := []string{""}
	for range RackSize + 1 {
		var longer []string
		for _, rack := range racks {
			if television.open(rack, Vowel) {
				longer = append(longer, rack+"a")
			}
			if television.open(rack, Consonant) {
				longer = append(longer, rack+"b")
			}
		}
		if longer != nil {
			racks = longer
		}
	}
	byVowels := [RackSize + 2]int{}
	for _, rack := range racks {
		byVowels[count(rack, Vowel)]++
	}
	if want := [RackSize + 2]int{3: 84, 4: 126, 5: 126}; byVowels != want {
		t.Errorf("racks by their vowels: %v, want %v", byVowels, want)
	}
	if television.open("", "digit") {
		t.Error("an unknown pile is open")
	}
}

func TestSuggestFinishesAnyRackLegally(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, start := range []string{"", "aaaaa", "bbbbbb", "abbbbb", "aaaabbbb"} {
		for range 200 {
			for rack := start; len(rack) < RackSize; {
				pile := Suggest(rack, rng)
				if !television.open(rack, pile) {
					t.Fatalf("suggested a %s after %q", pile, rack)
				}
				rack += map[round.Pile]string{Vowel: "a", Consonant: "b"}[pile]
			}
		}
	}
}

func TestSuggestGivesThreeOrFourVowels(t *testing.T) {
	rng, byVowels := rand.New(rand.NewPCG(5, 6)), map[int]int{}
	for range 1000 {
		byVowels[count(dealRack(rng), Vowel)]++
	}
	if len(byVowels) != 2 || byVowels[3] < 250 || byVowels[4] < 250 {
		t.Errorf("racks by their vowels: %v", byVowels)
	}
}

func TestParseRackTakesOneToNineLetters(t *testing.T) {
	for text, want := range map[string]string{
		"GYHDNOEUR": "gyhdnoeur", "c, A t": "cat", "É": "e",
		"": "rack.size count=0 limit=9", "abcdefghij": "rack.size count=10 limit=9", "ab3": "rack.character character=3",
	} {
		got, why := ParseRack(text)
		if why != nil {
			got = why.Error()
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestJudgeNamesWhatIsWrongWithAWord(t *testing.T) {
	for _, c := range []struct {
		spelling   lexicon.Spelling
		word, want string
	}{
		{lexicon.UK, "colour", ""},
		{lexicon.UK, " CAFÉ\u200b", ""},
		{lexicon.UK, "", "word.short least=2"},
		{lexicon.UK, "a", "word.short least=2"},
		{lexicon.UK, "co‑la", "word.hyphen"},
		{lexicon.UK, "o’er", "word.apostrophe"},
		{lexicon.UK, "a car", "word.space"},
		{lexicon.UK, "c4r", "word.character character=4"},
		{lexicon.UK, "cart", "word.undealt letter=t"},
		{lexicon.UK, "cell", "word.overused dealt=1 letter=l used=2"},
		{lexicon.UK, "color", "word.american pack=wordhall-uk"},
		{lexicon.US, "colour", "word.british pack=wordhall-us"},
		{lexicon.UK, "flurc", "word.unknown pack=wordhall-uk"},
		{lexicon.UK, "WETBACK", "word.barred"},
	} {
		got := ""
		if why := Judge(lexicon.Builtin(c.spelling), "colourafe", c.word); why != nil {
			got = why.Error()
		}
		if got != c.want {
			t.Errorf("%q gave %q, want %q", c.word, got, c.want)
		}
	}
}

func TestNineLettersScoreDouble(t *testing.T) {
	for length, want := range map[int]int{0: 0, 2: 2, 8: 8, 9: 18} {
		if got := Points(length); got != want {
			t.Errorf("%d letters score %d, want %d", length, got, want)
		}
	}
}

func TestLongestAgreesWithJudgingEveryWord(t *testing.T) {
	words, rng := lexicon.Builtin(lexicon.UK), rand.New(rand.NewPCG(7, 8))
	for range 10 {
		rack := dealRack(rng)
		var byLength [RackSize + 1][]string
		best := 0
		for e := range words.All() {
			if len(e.Word) >= best && Judge(words, rack, e.Word) == nil {
				best = len(e.Word)
				byLength[best] = append(byLength[best], e.Word)
			}
		}
		if got := Longest(words, rack).Valid; !slices.Equal(got, byLength[best]) {
			t.Errorf("%s: got %q, want %q", rack, got, byLength[best])
		}
	}
}

func TestDictionaryCornerShowsTheCommonestPoliteWords(t *testing.T) {
	pack := lexicon.Pack{Rows: []lexicon.Row{
		{Word: "bitch", Frequency: 9}, {Word: "bit", Frequency: 2}, {Word: "hit", Frequency: 3},
		{Word: "bcht"}, {Word: "bhct"}, {Word: "cbht"}, {Word: "chbt"}, {Word: "chit"},
	}}
	words := pack.Lexicon()
	if got := Longest(words, "bchit").Valid; !slices.Equal(got, []string{"bitch"}) {
		t.Errorf("the longest valid words are %q", got)
	}
	if got := Consult(words, "bchit").Longest; !slices.Equal(got, []string{"chit", "bcht", "bhct", "cbht"}) {
		t.Errorf("the corner shows %q", got)
	}
	if got := Consult(lexicon.Builtin(lexicon.UK), "gyhdnoeur"); got.Everyday != "greyhound" {
		t.Errorf("the corner shows %+v", got)
	}
	if got := Consult(words, "zzz"); got.Longest == nil || len(got.Longest) > 0 || got.Everyday != "" {
		t.Errorf("a barren rack gives %#v", got)
	}
}

func BenchmarkLongest(b *testing.B) {
	words, rng := lexicon.Builtin(lexicon.UK), rand.New(rand.NewPCG(9, 10))
	racks := make([]string, 1000)
	for i := range racks {
		racks[i] = dealRack(rng)
	}
	for i := 0; b.Loop(); i++ {
		Longest(words, racks[i%len(racks)])
	}
}

func TestTheCornerPassesOverALongerWordThatIsNotStandard(t *testing.T) {
	words := lexicon.Builtin(lexicon.UK)
	if got := Longest(words, "aushkshak").Valid; !slices.Equal(got, []string{"shakshuka"}) {
		t.Fatalf("the longest valid words are %v", got)
	}
	if got := Consult(words, "aushkshak").Longest; len(got) == 0 || len(got[0]) == RackSize {
		t.Errorf("the corner names %v", got)
	}
}
