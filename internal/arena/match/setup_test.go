package match

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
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
		spoil       func(*Options)
		contestants []Contestant
		code        string
	}{
		{func(*Options) {}, nil, "setup.seats"},
		{func(*Options) {}, alone, "setup.practice"},
		{func(o *Options) { o.Untimed = true }, people, "setup.practice"},
		{func(o *Options) { o.Endless = true }, people, "setup.practice"},
		{func(o *Options) { o.Clock = "sundial" }, people, "setup.clock"},
		{func(o *Options) { o.Spelling = "fr" }, people, "setup.spelling"},
		{func(o *Options) { o.Order = "" }, people, "order.length"},
	} {
		options := Options{Order: Quick, Clock: Studio, Spelling: lexicon.US}
		c.spoil(&options)
		if _, why := NewSetup(options, testSeed, c.contestants...); why == nil || why.Code != c.code {
			t.Errorf("%+v gave %v, want %s", options, why, c.code)
		}
	}
}

func TestSeatsAreDrawnAtRandom(t *testing.T) {
	champion := 0
	for i := range 1000 {
		setup, why := NewSetup(Options{Order: Quick, Clock: Studio, Spelling: lexicon.UK}, Seed(fmt.Sprint(i)), vsEasy...)
		if why != nil || setup.SeatOf("") != Nobody {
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
	g := begin(t, Options{Order: Standard}, people)
	g.waitFor(Over)
	var picks [2]string
	for _, r := range g.Revealed()[:14] {
		expect(t, "chooser", r.Chooser, Seat((r.Number-1)%2))
		picks[r.Chooser] += string(r.Kind)
	}
	expect(t, "picks", picks, [2]string{"LNLLNLL", "LLNLLLN"})
	expect(t, "the conundrum's chooser", g.Revealed()[14].Chooser, Nobody)
}
