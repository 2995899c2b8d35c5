package match

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/play"
)

func TestBuzzesAreOrderedAllowingUpToATenthOfASecondOfLag(t *testing.T) {
	for _, c := range []struct {
		at, lag play.Millis
		first   play.Seat
	}{
		{5_050, 0, Champion},
		{5_050, 49, Champion},
		{5_050, 51, Challenger},
		{5_099, 100, Challenger},
		{5_101, 900, Champion},
		{5_001, -900, Champion},
	} {
		g := conundrumRound(t)
		g.do(Champion, Move{Type: Buzz}, 5_000)
		expect(t, "a tick while a buzz may be on its way", len(g.Tick(5_099)), 0)
		g.do(Challenger, Move{Type: Buzz, Lag: c.lag}, c.at)
		g.wait()
		expect(t, fmt.Sprintf("%+v answering", c), g.View(Champion).Desks[c.first].Answering, true)
		expect(t, "the other", g.try(c.first.Other(), Move{Type: Buzz}, 5_300), "move.beaten")
	}
}

func TestADeadHeatFavoursNeitherSeat(t *testing.T) {
	var wins [2]int
	for i := range 400 {
		g := beginWith(t, play.Seed(fmt.Sprint(i)), ukKit, Rules{Order: "C"}, people).deal(scrambled, "elephants")
		g.all(Buzz)
		g.wait()
		wins[g.round().floor]++
	}
	if min(wins[0], wins[1]) < 170 {
		t.Errorf("the dead heats went %v", wins)
	}
}

func TestABuzzStopsTheClockAndHidesTheScrambleFromTheOther(t *testing.T) {
	g := conundrumRound(t)
	expect(t, "answering unbuzzed", g.try(Champion, submit("elephants"), 0), "move.not-now")
	g.do(Champion, Move{Type: Buzz, Lag: 40}, 12_040)
	g.wait()
	expect(t, "clock", g.View(Challenger).Clock, Clock{Left: 18_000, Since: 12_100, Due: 17_100})
	expect(t, "the buzzer's board", g.View(Champion).Round.Rack, scrambled.Rack)
	expect(t, "the other's board", g.View(Challenger).Round.Rack, "")
	g.do(Champion, submit("Elephants"), 17_000)
	expect(t, "scores", g.Scores(), []int{10, 0})
	expect(t, "buzz time", g.round().Verdicts[Champion].Buzz, 12_000)
}

func TestAWrongOrMissingAnswerLocksOutAndTheClockResumes(t *testing.T) {
	for name, miss := range map[string]func(*game){
		"wrong":   func(g *game) { g.do(Champion, submit("telephone"), 17_200) },
		"missing": func(g *game) { g.wait() },
	} {
		g := conundrumRound(t)
		g.do(Champion, Move{Type: Buzz}, 12_000)
		g.wait()
		miss(g)
		v := g.View(Challenger)
		expect(t, name+": clock's end", v.Clock.Ends, 17_200+18_000)
		expect(t, name+": board", v.Round.Rack, scrambled.Rack)
		expect(t, name+": locked out", v.Desks[Champion].LockedOut, true)
		expect(t, name+": second buzz", g.try(Champion, Move{Type: Buzz}, 18_000), "move.locked-out")
		g.attempt(Challenger, "elephants")
		expect(t, name+": scores", g.Scores(), []int{0, 10})
	}
}

func TestAnAnswerLeftInTheBoxCounts(t *testing.T) {
	g := conundrumRound(t)
	g.do(Champion, Move{Type: Buzz}, 30_100)
	g.do(Champion, draft("elephants"), g.wait())
	g.wait()
	expect(t, "scores", g.Scores(), []int{10, 0})
}

func TestTwoWrongAnswersEndTheRound(t *testing.T) {
	g := conundrumRound(t)
	g.attempt(Champion, "telephone")
	g.attempt(Challenger, "")
	expect(t, "answer", g.View(Champion).Round.Best.Words, []string{"elephants"})
	expect(t, "scores", g.Scores(), []int{0, 0})
}

func TestANearMissIsNotShownItsNeighbourInTheDictionary(t *testing.T) {
	g := conundrumRound(t)
	g.attempt(Champion, "elephantt")
	if view := asJSON(t, g.View(Champion)); strings.Contains(view, "elephants") {
		t.Errorf("the answer is in %s", view)
	}
	g.wait()
	expect(t, "after the reveal", g.View(Champion).Round.Verdicts[Champion].Citation.Before, "elephants")

	g = begin(t, Rules{Order: "L", Practice: true}, alone).deal(education, "")
	g.do(Champion, submit("educatio"), 0)
	if view := asJSON(t, g.View(Champion)); strings.Contains(view, "education") {
		t.Errorf("the best word is in %s", view)
	}
}

func TestUnseenConundrumsComeFirst(t *testing.T) {
	kit := Kit{Words: ukKit.Words, Seen: map[string]int64{}}
	met := map[string]bool{}
	for i := range 8 {
		g := beginWith(t, testSeed, kit, Rules{Order: Order(strings.Repeat("C", MaxRounds))}, people)
		g.waitFor(Over)
		for _, r := range g.Revealed() {
			if met[r.answer] && !r.Crucial {
				t.Fatalf("%s came round again in match %d", r.answer, i+1)
			}
			met[r.answer], kit.Seen[r.answer] = true, int64(i+1)
		}
	}
}
