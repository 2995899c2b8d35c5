package cpu

import (
	"fmt"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

func playOut(t *testing.T, setup match.Setup) *match.Match {
	t.Helper()
	kit := match.Kit{Words: lexicon.Builtin(lexicon.UK)}
	m, panel := match.New(setup, kit), Seated(setup, kit.Words)
	log := m.Start()
	for m.Phase() != match.Over {
		turn, _ := panel.Next(m)
		events, err := turn.Take(m, turn.At)
		if err != nil {
			t.Fatal(err)
		}
		log = append(log, events...)
	}
	restored, err := match.Restore(setup, match.Kit{}, log)
	if err != nil {
		t.Fatal(err)
	}
	return restored
}

func TestTheComputerAndTheCoachFollowTheRuleOptions(t *testing.T) {
	for i, seconds := range slices.Repeat(match.Lengths, 2) {
		v := match.Variations{Seconds: seconds, Junior: i%2 == 0, Large: round.Awkward}
		rules := match.Rules{Order: match.Classic, Clock: match.Studio, Spelling: lexicon.UK, Variations: v}
		setup, why := match.NewSetup(rules, play.Seed(fmt.Sprint(i)), play.Contestant{Level: "hard"}, play.Contestant{Level: "easy"})
		if why != nil {
			t.Fatal(why)
		}
		for _, r := range playOut(t, setup).Revealed() {
			size := map[round.Code]int{letters.Code: 9, conundrum.Code: 9}[r.Kind]
			if v.Junior {
				size = map[round.Code]int{letters.Code: 7, conundrum.Code: 6}[r.Kind]
			}
			if len(r.Rack) != size || r.Junior != v.Junior {
				t.Errorf("%+v dealt %+v", v, r.Puzzle)
			}
			for _, verdict := range r.Verdicts {
				if verdict != nil && (!verdict.Valid || verdict.Buzz > rules.RoundTime()) {
					t.Errorf("%+v: the computer offered %+v for %+v", v, verdict, r.Puzzle)
				}
			}
			if r.Kind == numbers.Code {
				checkSum(t, r)
			}
		}
	}
}

func checkSum(t *testing.T, r *match.Round) {
	t.Helper()
	large := slices.DeleteFunc(slices.Clone(r.Tiles), func(tile int) bool { return tile <= 10 })
	if slices.ContainsFunc(large, func(tile int) bool { return tile%25 != 12 }) ||
		r.Junior && (len(large) != 1 || r.Target > 100 || r.Best.Value != r.Target) {
		t.Errorf("dealt %+v", r.Puzzle)
	}
	if lesson := coach.Teach(r.Tiles, r.Target); r.Best.Value == r.Target && lesson.Value != r.Target {
		t.Errorf("the coach teaches %+v for %+v", lesson, r.Puzzle)
	}
}

func TestAJuniorDealStaysJuniorWhenItIsSetAgain(t *testing.T) {
	deals := []round.Deal{{Kind: letters.Code, Puzzle: round.Puzzle{Rack: "painter", Junior: true}}, {Kind: letters.Code, Puzzle: round.Puzzle{Rack: "trangiled"}}}
	rules := match.Rules{Order: match.OrderOf(deals), Clock: match.Studio, Spelling: lexicon.UK, Practice: true}
	for i, r := range playOut(t, match.Setup{Rules: rules, Contestants: play.Contestants{{Level: "hard"}}, Repeats: deals}).Revealed() {
		if r.Rack != deals[i].Rack || r.Junior != deals[i].Junior {
			t.Errorf("round %d is %+v", i+1, r.Puzzle)
		}
	}
}

func TestNoRuleOptionIsRated(t *testing.T) {
	for _, v := range []match.Variations{{Seconds: 45}, {Junior: true}, {Large: round.Awkward}} {
		rules := match.Rules{Order: match.Standard, Clock: match.Studio, Spelling: lexicon.UK, Rated: true, Variations: v}
		if _, why := match.NewSetup(rules, "", play.Contestant{}, play.Contestant{}); why == nil || why.Code != "setup.rated" {
			t.Errorf("%+v: %v", v, why)
		}
	}
}
