package match

import (
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

func call(pile round.Pile, slot int) Move { return Move{Type: Call, Pile: pile, Slot: slot} }

func (g *game) callAll(pile round.Pile) {
	for slot := range letters.RackSize {
		g.do(g.round().Chooser, call(pile, slot), 0)
	}
}

func pattern(rack string) (piles string) {
	for i := range len(rack) {
		piles += string(letters.PileOf(rack[i])[:1])
	}
	return piles
}

// overdrawn returns a letter that the racks hold more of than the television piles do, or "".
func overdrawn(rounds []*Round) string {
	const piles = "aaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeeeeeeiiiiiiiiiiiiiooooooooooooouuuuu" +
		"bbcccddddddffggghhjklllllmmmmnnnnnnnnppppqrrrrrrrrrssssssssstttttttttvwxyz"
	dealt := map[string]int{}
	for _, r := range rounds {
		if r.Kind != letters.Code {
			continue
		}
		for letter := range strings.SplitSeq(r.Rack, "") {
			if dealt[letter]++; dealt[letter] > strings.Count(piles, letter) {
				return letter
			}
		}
	}
	return ""
}

func TestTheFirstTileStartsTheClockAndTheRestFollowWithinEightSeconds(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, people)
	g.do(Champion, call(letters.Vowel, 0), 2_000)
	expect(t, "clock's end", g.View(Challenger).Clock.Ends, 32_000)
	expect(t, "tiles seen", pattern(g.View(Challenger).Round.Rack), "v")
	expect(t, "typing at once", g.try(Challenger, draft("a"), 2_100), "")
	expect(t, "done with tiles to come", g.try(Challenger, Move{Type: Done}, 2_200), "move.not-now")
	g.do(Champion, call(letters.Consonant, 1), 9_000)
	expect(t, "an early tick", len(g.Tick(9_999)), 0)
	expect(t, "the game's calls", g.wait(), 10_000)
	expect(t, "tiles", len(g.round().Rack), 9)
	expect(t, "close", g.wait(), 32_100)
}

func TestALateFirstTileDoesNotStretchTheTwentySeconds(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, people)
	g.do(Champion, call(letters.Vowel, 0), 17_000)
	expect(t, "the game's calls", g.wait(), 20_000)
}

func TestTheStudioClockWaitsForTheNinthTile(t *testing.T) {
	g := begin(t, Rules{Order: "L", Clock: Studio}, people)
	for slot := range 9 {
		expect(t, "typing early", g.try(Challenger, draft("a"), 0), "move.not-now")
		g.do(Champion, call(letters.Vowel, slot), play.Millis(slot)*2_000)
	}
	expect(t, "clock's end", g.View(Challenger).Clock.Ends, 46_000)
}

func TestTheGamePicksAfterTwentySeconds(t *testing.T) {
	for _, rules := range []Rules{{Order: "L"}, {Order: "L", Clock: Studio}, {Order: "N"}} {
		g := begin(t, rules, people)
		expect(t, "pick", g.wait(), 20_000)
		v := g.View(Challenger)
		if len(v.Round.Rack) != 9 && len(v.Round.Tiles) != 6 || v.Clock.Ends != 50_000 {
			t.Errorf("%+v gave %+v", rules, v)
		}
	}
}

func TestUntimedPracticeHasNoDeadlines(t *testing.T) {
	g := begin(t, Rules{Order: "L", Practice: true, Untimed: true}, alone)
	for _, move := range []Move{call(letters.Vowel, 0), {Type: Fill}, submit("zz"), {Type: Done}, {Type: Next}} {
		if at, ok := g.Deadline(); ok {
			t.Errorf("the %s phase ends at %d", g.Phase(), at)
		}
		g.do(Champion, move, g.now+600_000)
	}
	expect(t, "result", *g.Result(), play.Outcome{Winner: play.Nobody, Ending: play.PlayedOut})
}

func TestAnIllegalCallIsFlipped(t *testing.T) {
	for pile, want := range map[round.Pile]string{letters.Vowel: "vvvvvcccc", letters.Consonant: "ccccccvvv"} {
		g := begin(t, Rules{Order: "L"}, people)
		g.callAll(pile)
		expect(t, "piles", pattern(g.round().Rack), want)
	}
}

func TestOnlyTheChooserPicksAndOnlyWhatIsOnOffer(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, people)
	expect(t, "out of turn", g.try(Challenger, Move{Type: Fill}, 0), "move.not-chooser")
	expect(t, "no such pile", g.try(Champion, call("blank", 0), 0), "move.pile")
	expect(t, "a skipped slot", g.try(Champion, call(letters.Vowel, 1), 0), "move.not-now")
	expect(t, "numbers for letters", g.try(Champion, Move{Type: Pick}, 0), "move.not-now")
	g = begin(t, Rules{Order: "N"}, people)
	expect(t, "five large", g.try(Champion, Move{Type: Pick, Large: 5}, 0), "move.large")
}

func TestTheChooserGetsTheLargeTilesAskedFor(t *testing.T) {
	for want := range 5 {
		g := begin(t, Rules{Order: "N"}, people)
		g.do(Champion, Move{Type: Pick, Large: want}, 0)
		large := 0
		for _, tile := range g.round().Tiles {
			large += min(tile/25, 1)
		}
		expect(t, "large tiles", large, want)
	}
}

func TestStacksLastTheLongestMatchWithoutBeingReplenished(t *testing.T) {
	for _, pile := range []round.Pile{letters.Vowel, letters.Consonant} {
		g := begin(t, Rules{Order: Order(strings.Repeat("LC", letters.MaxRounds))}, people)
		for range letters.MaxRounds {
			g.callAll(pile)
			g.waitFor(Ready)
			g.waitFor(Revealing)
			g.wait()
		}
		expect(t, "overdrawn", overdrawn(g.rounds), "")
	}
}

func TestEndlessPracticeStartsNewPilesEveryTenRounds(t *testing.T) {
	g := begin(t, Rules{Order: "L", Practice: true, Endless: true}, alone)
	for range 50 {
		g.callAll(letters.Consonant)
		g.all(Done)
		g.all(Next)
	}
	for first := 0; first < 50; first += 10 {
		expect(t, "overdrawn", overdrawn(g.rounds[first:first+10]), "")
	}
	if g.rounds[0].Rack == g.rounds[10].Rack {
		t.Error("the new piles repeat the old")
	}
	expect(t, "rounds listed", len(g.View(Champion).Played), maxListed)
}
