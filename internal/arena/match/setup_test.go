package match

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

func TestOrdersAreReadByNameOrSpeltOut(t *testing.T) {
	for _, c := range []struct {
		text  string
		order Order
		name  string
	}{
		{"standard", "LLNLLNLLNLLLLNC", "standard"},
		{"Numbers-Heavy", "LLNLNLNLNLLLLNC", "numbers-heavy"},
		{"quick", "LLNLC", "quick"},
		{"l, l n\tl,c", "LLNLC", "quick"},
		{"c", "C", "custom"},
		{strings.Repeat("LLNNC", 6), Order(strings.Repeat("LLNNC", 6)), "custom"},
	} {
		order, why := ParseOrder(c.text)
		if why != nil || order != c.order || order.Name() != c.name {
			t.Errorf("%q gave %s (%s), %v", c.text, order, order.Name(), why)
		}
	}
}

func TestCustomOrdersHaveLimits(t *testing.T) {
	for text, code := range map[string]string{
		"":                      "order.length",
		strings.Repeat("N", 31): "order.length",
		strings.Repeat("L", 13): "order.letters",
		"LLXC":                  "order.kind",
		"Lé":                    "order.kind",
	} {
		if _, why := ParseOrder(text); why == nil || why.Code != code {
			t.Errorf("%q gave %v, want %s", text, why, code)
		}
	}
}

func TestUnplayableSetupsAreRefused(t *testing.T) {
	for _, c := range []struct {
		spoil       func(*Rules)
		contestants []play.Contestant
		code        string
	}{
		{func(*Rules) {}, nil, "setup.seats"},
		{func(*Rules) {}, alone, "setup.practice"},
		{func(o *Rules) { o.Untimed = true }, people, "setup.practice"},
		{func(o *Rules) { o.Endless = true }, people, "setup.practice"},
		{func(o *Rules) { o.Clock = "sundial" }, people, "setup.clock"},
		{func(o *Rules) { o.Spelling = "fr" }, people, "setup.spelling"},
		{func(o *Rules) { o.Order = "" }, people, "order.length"},
	} {
		rules := Rules{Order: Quick, Clock: Studio, Spelling: lexicon.US}
		c.spoil(&rules)
		if _, why := NewSetup(rules, testSeed, c.contestants...); why == nil || why.Code != c.code {
			t.Errorf("%+v gave %v, want %s", rules, why, c.code)
		}
	}
}

func TestSeatsAreDrawnAtRandom(t *testing.T) {
	champion := 0
	for i := range 1000 {
		setup, why := NewSetup(Rules{Order: Quick, Clock: Studio, Spelling: lexicon.UK}, play.Seed(fmt.Sprint(i)), vsEasy...)
		if why != nil || setup.SeatOf("") != play.Nobody {
			t.Fatalf("%+v, %v", setup, why)
		}
		if setup.SeatOf("one") == Champion {
			champion++
		}
	}
	if champion < 450 || champion > 550 {
		t.Errorf("the person was Champion in %d of 1,000 matches", champion)
	}
}

func TestControlAlternatesToGiveFiveLettersAndTwoNumbersPicksEach(t *testing.T) {
	g := begin(t, Rules{Order: Standard}, people)
	g.waitFor(Over)
	var picks [2]string
	for _, r := range g.Revealed()[:14] {
		expect(t, "chooser", r.Chooser, play.Seat((r.Number-1)%2))
		picks[r.Chooser] += string(r.Kind)
	}
	expect(t, "picks", picks, [2]string{"LNLLNLL", "LLNLLLN"})
	expect(t, "the conundrum's chooser", g.Revealed()[14].Chooser, play.Nobody)
}
