package lexicon

import (
	"crypto/sha256"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func packOf(words ...string) *Lexicon {
	pack := &Pack{Name: "test"}
	for _, word := range words {
		pack.Rows = append(pack.Rows, Row{Word: word})
	}
	return pack.Lexicon()
}

// inTier picks a word from the data, so that no test need spell one out.
func inTier(t *testing.T, tier string) string {
	t.Helper()
	for line := range strings.Lines(offensiveTSV) {
		if fields := strings.Fields(line); fields[1] == tier && wellFormed(fields[0]) {
			return fields[0]
		}
	}
	t.Fatalf("no word is %s", tier)
	return ""
}

func TestEmbeddedDataIsSortedAndWellFormed(t *testing.T) {
	form, previous := regexp.MustCompile(`^[a-z]{2,9}\t[bks]\t\d\d\t[1-9]\d*\t[sr]\r?\n$`), ""
	for line := range strings.Lines(wordsTSV) {
		word, _ := parseRecord(line)
		if !form.MatchString(line) || word <= previous {
			t.Fatalf("bad line %q after %q", line, previous)
		}
		previous = word
	}
	for word, tier := range tiers() {
		if !onlyLetters(word) || tier != barred && tier != coarse {
			t.Errorf("offensive.tsv has %q as %q", word, tier)
		}
	}
}

func TestEachProfileHoldsItsOwnSpellings(t *testing.T) {
	for word, want := range map[string][2]bool{
		"cafe": {true, true}, "realize": {true, true}, "colour": {true, false}, "color": {false, true},
		"london": {}, "Cat": {}, "": {},
	} {
		_, uk := Builtin(UK).Lookup(word)
		_, us := Builtin(US).Lookup(word)
		if got := [2]bool{uk, us}; got != want {
			t.Errorf("%q in UK and US: %v, want %v", word, got, want)
		}
	}
	if other, found := Builtin(UK).OtherSpelling("color"); other != US || !found {
		t.Errorf("color is spelt the %q way", other)
	}
	if _, found := Builtin(UK).OtherSpelling("cafe"); found {
		t.Error("cafe belongs to the other profile")
	}
}

func TestProfilesAreNamedHashedAndCredited(t *testing.T) {
	uk, us := Builtin(UK), Builtin(US)
	if uk.Name() != "wordhall-uk" || us.Name() != "wordhall-us" {
		t.Errorf("names are %q and %q", uk.Name(), us.Name())
	}
	if len(uk.SHA256()) != 64 || uk.SHA256() == us.SHA256() {
		t.Errorf("hashes are %q and %q", uk.SHA256(), us.SHA256())
	}
	if !strings.Contains(Notice(), "Kevin Atkinson") || !strings.Contains(Notice(), "Marco A.G.Pinto") {
		t.Error("the notice does not credit the authors of both sources")
	}
}

func TestADigestIsThatOfItsTextsJoined(t *testing.T) {
	if digest(wordsTSV, offensiveTSV) != sha256.Sum256([]byte(wordsTSV+offensiveTSV)) {
		t.Error("the hash by which a match's log names its words has changed")
	}
}

func TestAPackWithNoWordsMakesNone(t *testing.T) {
	if got := slices.Collect(packOf().Within("cat")); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestAllYieldsLenWordsAndNoneThatIsBarred(t *testing.T) {
	for _, words := range []*Lexicon{Builtin(UK), Builtin(US)} {
		n := 0
		for e := range words.All() {
			n++
			if Barred(e.Word) || e.Coarse != Offensive(e.Word) || e.Coarse && e.Choosable || e.Everyday && !e.Choosable {
				t.Errorf("%s holds %+v", words.Name(), e)
			}
		}
		if n != words.Len() || n < 130_000 {
			t.Errorf("%s yields %d of %d words", words.Name(), n, words.Len())
		}
	}
}

func TestCommonWordsRankAboveObscureOnes(t *testing.T) {
	house, _ := Builtin(UK).Lookup("house")
	aal, _ := Builtin(UK).Lookup("aal")
	if !house.Everyday || aal.Choosable || house.Rank >= aal.Rank {
		t.Errorf("got %+v and %+v", house, aal)
	}
}

func TestRareWordsAreValidButNotStandardExceptInAPack(t *testing.T) {
	for word, standard := range map[string]bool{
		"house": true, "negroni": true, "borage": true, "aal": false, "tireder": false, "shakshuka": false,
	} {
		if e, valid := Builtin(UK).Lookup(word); e.Standard != standard || !valid {
			t.Errorf("%s is %+v, valid %v", word, e, valid)
		}
	}
	if e, _ := packOf("aal").Lookup("aal"); !e.Standard {
		t.Error("a pack's word is not standard")
	}
}

func TestOffensiveWordsAreMatchedWholeInAnyCase(t *testing.T) {
	slur, oath := inTier(t, barred), inTier(t, coarse)
	if !Barred(" "+strings.ToUpper(slur)) || !Offensive(slur) || Barred(oath) || !Offensive(oath) {
		t.Error("the tiers are confused")
	}
	if Offensive("canal") || Barred("xx"+slur) {
		t.Error("part of a word was matched")
	}
}

func TestAroundGivesTheNearestWordsThatAreNotCoarse(t *testing.T) {
	oath := inTier(t, coarse)
	words := packOf("aa", oath, "zoo", "zulu")
	for word, want := range map[string][2]string{
		"zoo": {"aa", "zulu"}, "zoom": {"zoo", "zulu"}, "aa": {"", "zoo"}, "zz": {"zulu", ""}, oath: {"aa", "zoo"},
	} {
		if before, after := words.Around(word); [2]string{before, after} != want {
			t.Errorf("%q lies between %q and %q, want %q", word, before, after, want)
		}
	}
	if _, after := Builtin(UK).Around("coloq"); after == "color" {
		t.Error("a neighbour came from the other profile")
	}
}

func TestFoldLeavesOnlyWhatAReaderSees(t *testing.T) {
	for text, want := range map[string]string{
		"  CAFÉ\n": "cafe", "cafe\u0301": "cafe", "\ufeffca\u200bt\u00ad\u00a0": "cat", "Ｃａｔ": "cat",
		"Æon": "aeon", "ﬁn": "fin", "İt": "it", "Don't go": "don't go", "": "",
	} {
		if got := Fold(text); got != want {
			t.Errorf("Fold(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWithinAgreesWithAPlainScan(t *testing.T) {
	const bag = "aaaeeeeiiioouttssrrnnlldcbfghjkmpqvwxyz"
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		words := Builtin([]Spelling{UK, US}[i%2])
		rack := make([]byte, min(i, MaxLength))
		for j := range rack {
			rack[j] = bag[rng.IntN(len(bag))]
		}
		var want, got []string
		for e := range words.All() {
			if !strings.ContainsFunc(e.Word, func(r rune) bool {
				return strings.Count(e.Word, string(r)) > strings.Count(string(rack), string(r))
			}) {
				want = append(want, e.Word)
			}
		}
		for e := range words.Within(string(rack)) {
			got = append(got, e.Word)
		}
		if !slices.IsSortedFunc(got, func(a, b string) int { return len(b) - len(a) }) {
			t.Errorf("%s: not longest first: %q", rack, got)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s makes %q, want %q", rack, got, want)
		}
	}
}

func TestWithinYieldsNothingForWhatIsNoRack(t *testing.T) {
	for _, letters := range []string{"CAT", "cat?", "abcdefghij", "café"} {
		if got := slices.Collect(Builtin(UK).Within(letters)); len(got) > 0 {
			t.Errorf("%q makes %v", letters, got)
		}
	}
}

func BenchmarkLoadBuiltins(b *testing.B) {
	for b.Loop() {
		loadBuiltins()
	}
}

func BenchmarkWithinEveryWord(b *testing.B) {
	words := Builtin(UK)
	for b.Loop() {
		for e := range words.Within("gyhdnoeur") {
			_ = e
		}
	}
}
