package match

import (
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestRepeatsAreDealtAsTheyWereWithNoPick(t *testing.T) {
	repeats := []Repeat{{Numbers, target750, ""}, {Conundrum, scrambled, "elephants"}, {Letters, education, ""}}
	options := Options{Order: OrderOf(repeats), Clock: Studio, Spelling: lexicon.UK, Practice: true}
	g := &game{Match: New(Setup{Options: options, Contestants: alone, Seed: testSeed, Repeats: repeats}, ukKit), t: t}
	g.log = g.Start()
	for range repeats {
		if g.phase == Picking {
			t.Fatalf("round %d has a pick", len(g.rounds))
		}
		g.waitFor(Revealing)
		g.all(Next)
	}
	var dealt []Repeat
	for _, r := range g.restored(Kit{}).Revealed() {
		dealt = append(dealt, r.Repeat())
	}
	expect(t, "deals", dealt, repeats)
	expect(t, "points available", g.Available(), 38)

	g.setup.Options.Order = "LLL"
	if _, why := g.setup.Redraw(testSeed); why == nil {
		t.Error("the repeats need not match the order")
	}
}
