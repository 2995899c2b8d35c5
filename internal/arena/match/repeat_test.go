package match

import (
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestRepeatsAreDealtAsTheyWereWithNoPick(t *testing.T) {
	repeats := []round.Deal{
		{Kind: numbers.Code, Puzzle: target750}, {Kind: conundrum.Code, Puzzle: scrambled, Answer: "elephants"}, {Kind: letters.Code, Puzzle: education},
	}
	rules := Rules{Order: OrderOf(repeats), Clock: Studio, Spelling: lexicon.UK, Practice: true}
	g := &game{Match: New(Setup{Rules: rules, Contestants: alone, Seed: testSeed, Repeats: repeats}, ukKit), t: t}
	g.log = g.Start()
	for range repeats {
		if g.phase == Picking {
			t.Fatalf("round %d has a pick", len(g.rounds))
		}
		g.waitFor(Revealing)
		g.all(Next)
	}
	var dealt []round.Deal
	for _, r := range g.restored(Kit{}).Revealed() {
		dealt = append(dealt, r.Deal())
	}
	expect(t, "deals", dealt, repeats)
	expect(t, "points available", g.Available(), 38)

	g.setup.Rules.Order = "LLL"
	if _, why := g.setup.Redraw(testSeed); why == nil {
		t.Error("the repeats need not match the order")
	}
}
