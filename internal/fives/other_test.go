package fives_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/must"
)

func (h *hall) openOther(player string, rules solver.Rules) fives.View {
	return must.Have(h.OpenOther(h.t.Context(), player, rules))
}

func otherRules() []solver.Rules {
	return slices.DeleteFunc(solver.AllRules(), func(r solver.Rules) bool { return r == solver.Classic || !fives.Offered(r) })
}

func TestEveryOtherWayIsWonAndLostInFiguresOfItsOwn(t *testing.T) {
	h := newHall(t)
	player := h.enrol()
	h.finish(player, h.open(player, 10), 3)
	before := must.Have(h.Statistics(t.Context(), player, 10))
	for _, rules := range otherRules() {
		v := h.openOther(player, rules)
		word := h.word(player, v)
		for _, miss := range slices.DeleteFunc(slices.Clone(bank.Guesses(rules.Length)), bank.IsAnswer)[:v.Attempts] {
			left := v.Attempts - len(v.Rows)
			if (v.Hints.POS != "") != (left <= 2) || (v.Hints.Definition != "") != (left == 1) || v.Answer != "" {
				t.Errorf("%s with %d attempts left shows %+v", rules, left, v)
			}
			v = h.guess(player, v, miss)
		}
		if v.State != fives.Lost || v.Answer != word || v.Rules != rules {
			t.Errorf("%s ended as %+v", rules, v)
		}
		won := h.finish(player, h.openOther(player, rules), 1)
		if won.Streak.Wins != 1 || len(won.Crowd.Shares) != rules.Miss() || len(won.Card.Word) != rules.Length || len(won.Feats) > 0 {
			t.Errorf("%s has the result %+v", rules, won)
		}
	}
	after := must.Have(h.Statistics(t.Context(), player, 10))
	for i, rules := range otherRules() {
		if got := after.Others[i]; got.Rules != rules || got.Finishes.Games() != 2 || got.Finishes[0] != 1 || got.Finishes[rules.Attempts()] != 1 {
			t.Errorf("%s has the record %+v", rules, got)
		}
	}
	if after.Others = before.Others; !reflect.DeepEqual(before, after) {
		t.Errorf("the daily's figures went from %+v to %+v", before, after)
	}
}

func TestEachWayKeepsItsOwnUnfinishedGameAndAModeIsFirstOnlyOnce(t *testing.T) {
	h := newHall(t)
	player, blind, rotating := h.enrol(), solver.Rules{Length: 5, Mode: solver.Blind}, solver.Rules{Length: 5, Mode: solver.Rotating}
	begun := h.openOther(player, blind)
	if !begun.First || !must.Have(h.Game(t.Context(), player, begun.ID)).First {
		t.Errorf("the first game is %+v", begun)
	}
	h.guess(player, begun, "books")
	if other, again := h.openOther(player, rotating), h.openOther(player, blind); !other.First || other.ID == begun.ID || again.ID != begun.ID {
		t.Errorf("after %+v came %+v and %+v", begun, other, again)
	}
	h.finish(player, h.openOther(player, blind), 2)
	if h.openOther(player, blind).First {
		t.Error("the second game is taught as well")
	}
}

func TestRulesThatDoNotExistAreRefusedByName(t *testing.T) {
	for _, tc := range []struct {
		length     int
		mode, want string
	}{{8, "", "fives.no-length length=8 max=7 min=3"}, {-1, "blind", "fives.no-length length=-1 max=7 min=3"}, {4, "upside", "fives.no-mode mode=upside"}} {
		if _, err := fives.NewRules(tc.length, tc.mode); fmt.Sprint(err) != tc.want {
			t.Errorf("got %v, want %s", err, tc.want)
		}
	}
}
