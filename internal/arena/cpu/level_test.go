package cpu

import (
	"cmp"
	"math/rand/v2"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

var (
	uk                 = lexicon.Builtin(lexicon.UK)
	easy, medium, hard = Levels[Height("easy")], Levels[Height("medium")], Levels[Height("hard")]
	named              = []Level{easy, medium, hard}
)

func between[T int | float64 | play.Millis](t *testing.T, what string, got, least, most T) {
	t.Helper()
	if cmp.Less(got, least) || got > most {
		t.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}

func share(count, of int) float64 { return float64(count) / float64(of) }

func (l Level) mind(rng *rand.Rand) round.Mind {
	return round.Mind{Rand: rng, Strength: l.words, Words: uk, Clock: match.RoundTime}
}

func (l Level) word(rng *rand.Rand, rack string) string {
	return letters.Round{}.Think(l.mind(rng), round.Puzzle{Rack: rack}).Text
}

func (l Level) line(rng *rand.Rand, tiles []int, target int) string {
	return numbers.Round{}.Think(round.Mind{Rand: rng, Strength: l.sums}, round.Puzzle{Tiles: tiles, Target: target}).Text
}

func (l Level) unscramble(rng *rand.Rand, scramble string) (string, play.Millis) {
	thought := conundrum.Round{}.Think(l.mind(rng), round.Puzzle{Rack: scramble})
	return thought.Text, thought.At
}

func dealRack(rng *rand.Rand) (rack string) {
	stacks := map[round.Pile]string{
		letters.Vowel: letters.Stack(letters.Vowel, rng), letters.Consonant: letters.Stack(letters.Consonant, rng),
	}
	for i := range letters.RackSize {
		rack += stacks[letters.Suggest(rack, rng)][i : i+1]
	}
	return rack
}

// lengths counts a level's words by length over many racks, and how many were a longest.
func lengths(t *testing.T, l Level, racks int) (counts [letters.RackSize + 1]int, longest int) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range racks {
		rack := dealRack(rng)
		word := l.word(rng, rack)
		entry, _ := uk.Lookup(word)
		if word != "" && (letters.Judge(uk, rack, word) != nil || entry.Coarse || l.words <= round.Medium && !entry.Everyday) {
			t.Errorf("%s offered %+v from %s", l.Name, entry, rack)
		}
		counts[len(word)]++
		longest += count(len(word) == len(letters.Longest(uk, rack).Standard[0]))
	}
	return counts, longest
}

func TestLevelsAreFoundByName(t *testing.T) {
	if l, ok := LevelNamed("medium"); !ok || l.Name != "medium" {
		t.Errorf("medium gave %+v", l)
	}
	if _, ok := LevelNamed(""); ok {
		t.Error("a person's empty level was found")
	}
}

func TestEasyPlaysEverydayWordsOfUpToSixLetters(t *testing.T) {
	counts, _ := lengths(t, easy, 2000)
	between(t, "seven or more", counts[7]+counts[8]+counts[9], 0, 0)
	between(t, "four to six", share(counts[4]+counts[5]+counts[6], 2000), 0.75, 1)
}

func TestMediumFavoursEverydayWordsOfSixToEightLetters(t *testing.T) {
	counts, _ := lengths(t, medium, 2000)
	between(t, "six to eight", share(counts[6]+counts[7]+counts[8], 2000), 0.6, 1)
}

func TestHardUsuallyPicksALongestWord(t *testing.T) {
	_, longest := lengths(t, hard, 2000)
	between(t, "longest", share(longest, 2000), 0.85, 0.95)
}

func TestOnlyRungsAboveHardPlayWordsThatAreNotStandard(t *testing.T) {
	for i, l := range Levels {
		rng, rare := rand.New(rand.NewPCG(1, 2)), 0
		for range 150 {
			entry, listed := uk.Lookup(l.word(rng, dealRack(rng)))
			rare += count(listed && !entry.Standard)
		}
		if (rare > 0) != (i > Height("hard")) {
			t.Errorf("%s played %d", l.Name, rare)
		}
	}
}

func TestTheTopRungNeverErrs(t *testing.T) {
	top := Levels[len(Levels)-1]
	forms, err := Duel("top", 40, top, Levels[0])
	if f := forms[0]; err != nil || f.Maxima != f.Racks {
		t.Errorf("%+v, %v", f, err)
	}
	rng := rand.New(rand.NewPCG(5, 6))
	for i := range 200 {
		tiles, target := numbers.Deal(i%5, rng)
		if line := top.line(rng, tiles, target); line != numbers.Solve(tiles, target).Expression {
			t.Errorf("it made %d from %v as %q", target, tiles, line)
		}
	}
}

func TestEachLevelMissesWhatItFoundAtItsRate(t *testing.T) {
	for _, c := range []struct {
		level       Level
		rack        string
		least, most float64
	}{
		{easy, "at", 0.10, 0.20},
		{medium, "at", 0.04, 0.06},
		{hard, "at", 0.05, 0.15},
		{hard, "cautioned", 0.03, 0.07},
	} {
		rng, missed := rand.New(rand.NewPCG(3, 4)), 0
		for range 3000 {
			missed += count(len(c.level.word(rng, c.rack)) < len(c.rack))
		}
		between(t, c.level.Name+" missing "+c.rack, share(missed, 3000), c.least, c.most)
	}
}

func TestARackWithNoWordGivesNone(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 300 {
		if word := Levels[i%len(Levels)].word(rng, "qqvv"); word != "" {
			t.Fatalf("%s found %q", Levels[i%len(Levels)].Name, word)
		}
	}
}

func TestEveryLineIsLegalAndHigherLevelsComeNearer(t *testing.T) {
	const rounds = 1000
	for _, c := range []struct {
		level        Level
		blank, exact [2]float64
		steps        int
	}{
		{easy, [2]float64{0.08, 0.16}, [2]float64{0.02, 0.15}, 3},
		{medium, [2]float64{0.005, 0.04}, [2]float64{0.25, 0.55}, 5},
		{hard, [2]float64{0, 0}, [2]float64{0.80, 0.92}, 5},
	} {
		rng, blank, exact := rand.New(rand.NewPCG(5, 6)), 0, 0
		for i := range rounds {
			tiles, target := numbers.Deal(i%5, rng)
			line := c.level.line(rng, tiles, target)
			working, why := numbers.Judge(tiles, line)
			if line != "" && why != nil || len(working.Steps) > c.steps {
				t.Errorf("%s offered %q from %v: %v", c.level.Name, line, tiles, why)
			}
			blank += count(line == "")
			exact += count(working.Value == target)
		}
		between(t, c.level.Name+" blank", share(blank, rounds), c.blank[0], c.blank[1])
		between(t, c.level.Name+" exact", share(exact, rounds), c.exact[0], c.exact[1])
	}
}

func TestHigherLevelsSpotMoreConundrumsAndSooner(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	const rounds = 1500
	slower := match.RoundTime
	for i, l := range named {
		rng := rand.New(rand.NewPCG(9, 10))
		var thirds [3]int
		var total play.Millis
		for range rounds {
			answer, scramble := conundrum.Draw(rng, false, uk, func(string) int64 { return 0 })
			word, at := l.unscramble(rng, scramble)
			if word == "" {
				continue
			}
			if word != answer || at < []play.Millis{4_500, 3_000, 2_200}[i] || at > match.RoundTime {
				t.Fatalf("%s said %s for %s at %d", l.Name, word, answer, at)
			}
			thirds[(at-1)/10_000]++
			total += at
		}
		spotted, want := thirds[0]+thirds[1]+thirds[2], []float64{0.35, 0.60, 0.90}[i]
		between(t, l.Name+" spots", share(spotted, rounds), want-0.04, want+0.04)
		between(t, l.Name+" in its rarest third of the round", share(min(thirds[0], thirds[1], thirds[2]), spotted), 0.04, 0.34)
		mean := total / play.Millis(spotted)
		between(t, l.Name+" mean moment", mean, 5_000, slower-2_000)
		slower = mean
	}
}

func TestCommonerConundrumsAreSpottedSooner(t *testing.T) {
	for _, l := range named {
		var totals [2]play.Millis
		for i, scramble := range []string{"gnihtemos", "enohpolyx"} {
			rng := rand.New(rand.NewPCG(11, 12))
			for range 200 {
				_, at := l.unscramble(rng, scramble)
				totals[i] += at
			}
		}
		between(t, l.Name+": SOMETHING's time over XYLOPHONE's", float64(totals[0])/float64(totals[1]), 0.5, 0.92)
	}
}
