package match

import (
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

var twoDeals = []round.Deal{{Kind: letters.Code, Puzzle: education}, {Kind: conundrum.Code, Puzzle: scrambled, Answer: "elephants"}}

func dictated(t *testing.T, date string, deals []round.Deal, contestants ...play.Contestant) *game {
	rules := Rules{Order: OrderOf(deals), Clock: Studio, Spelling: lexicon.UK, Scoring: Everyone, Daily: date}
	g := &game{Match: New(Setup{Rules: rules, Contestants: contestants, Seed: testSeed, Repeats: deals}, ukKit), t: t}
	g.log = g.Start()
	return g
}

func TestARecordedOpponentSpeaksOnlyAtEachReveal(t *testing.T) {
	sender := dictated(t, "2026-12-01", twoDeals, alone...)
	sender.do(0, submit("auction"), 0)
	sender.all(Done)
	sender.all(Next)
	sender.waitFor(Playing)
	sender.attempt(0, "elephants")
	deals, worth := sender.Recording(0)
	expect(t, "the recording's worth", worth, 17)

	g := dictated(t, "", deals, people[1], play.Contestant{Level: Recorded})
	shows := func(word string) bool {
		return strings.Contains(asJSON(t, g.View(0))+asJSON(t, g.View(play.Nobody)), word)
	}
	g.do(0, submit("caution"), 0)
	expect(t, "the word before its reveal", shows("auction"), false)
	g.do(0, Move{Type: Done}, 0)
	expect(t, "the word at its reveal", shows("auction"), true)
	g.do(0, Move{Type: Next}, 0)
	g.waitFor(Playing)
	g.do(0, Move{Type: Buzz}, 25_000)
	at := g.wait()
	expect(t, "the answer before its reveal", shows("elephants"), false)
	g.do(0, submit("elephants"), at)
	g.do(0, Move{Type: Next}, at)
	expect(t, "scores", g.restored(Kit{}).Scores(), []int{17, 17})
	expect(t, "result", g.Result(), &play.Outcome{Winner: play.Nobody, Ending: play.PlayedOut})
}

func TestADailyClockStopsOnlyBetweenRounds(t *testing.T) {
	g := dictated(t, "2026-12-01", twoDeals, alone...)
	expect(t, "a pause within a round", g.try(0, Move{Type: Hold}, 1_000), "move.between-rounds")
	g.do(0, draft("auction"), 2_000)
	g.log = append(append(g.log, g.Leave(0, 3_000)...), g.Halt(28_000)...)

	g = g.restored(ukKit)
	g.log = append(g.log, g.Halt(0)...)
	expect(t, "the end of the round", g.wait(), RoundTime+Grace)
	expect(t, "the score of the word in the box", g.Scores()[0], 7)
	if _, due := g.Deadline(); due {
		t.Error("the next round begins unasked")
	}
	g.do(0, Move{Type: Hold}, g.now)
	expect(t, "pause", g.Paused(), Asked)
}
