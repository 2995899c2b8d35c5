package match

import (
	"testing"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

func TestAPauseHidesTheBoardAndHoldsTheClock(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, vsEasy).deal(education, "")
	g.do(Champion, draft("cat"), 4_000)
	g.do(Champion, Move{Type: Hold}, 5_000)
	v := g.View(Champion)
	expect(t, "pause", v.Paused, Asked)
	expect(t, "board", v.Round.Puzzle, round.Puzzle{})
	expect(t, "entry", v.Entry, Entry{})
	expect(t, "a move", g.try(Champion, submit("cat"), 5_000), "move.paused")
	expect(t, "a tick", len(g.Tick(99_000)), 0)

	g = g.restored(ukKit)
	expect(t, "a restart while paused", len(g.Halt(0)), 0)
	g.do(Champion, Move{Type: Resume}, 5_000)
	v = g.View(Champion)
	expect(t, "board", v.Round.Puzzle, education)
	expect(t, "draft", v.Entry.Lines, []*round.Verdict{{Text: "cat"}})
	expect(t, "clock's end", v.Clock.Ends, 30_000)
}

func TestOnlyAMatchWithOnePersonPauses(t *testing.T) {
	g := lettersRound(t)
	expect(t, "asking", g.try(Champion, Move{Type: Hold}, 0), "move.no-pause")
	g.Leave(Champion, 0)
	expect(t, "leaving", g.Paused(), "")
	g = begin(t, Rules{Order: "L"}, vsEasy)
	g.Leave(Champion, 0)
	expect(t, "leaving the computer", g.Paused(), Away)
}

func TestARestartKeepsSubmissionsAndLeavesTenSeconds(t *testing.T) {
	for at, ends := range map[play.Millis]play.Millis{5_000: 30_000, 28_000: 38_000} {
		g := lettersRound(t)
		g.do(Champion, submit("action"), at)
		g = g.restored(ukKit)
		g.Halt(0)
		g.Recover([]bool{true, true})
		v := g.View(Champion)
		expect(t, "board", v.Round.Puzzle, education)
		expect(t, "clock's end", v.Clock.Ends, ends)
		g.wait()
		expect(t, "scores", g.Scores(), []int{6, 0})
	}
}

func TestARestartPausesAMatchAgainstTheComputer(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, vsEasy).restored(ukKit)
	g.Halt(0)
	expect(t, "pause", g.Paused(), Away)
}

func TestARestartGivesTheBuzzerItsTimeAgainAndKeepsWhenItBuzzed(t *testing.T) {
	g := conundrumRound(t)
	g.do(Champion, Move{Type: Buzz}, 28_000)
	g.wait()
	g = g.restored(ukKit)
	g.Halt(0)
	g.Recover([]bool{true, true})
	expect(t, "answer's deadline", g.wait(), 33_200)
	expect(t, "buzz time", g.round().Verdicts[Champion].Buzz, 28_000)
	expect(t, "clock's end", g.View(Challenger).Clock.Ends, 43_200)
}

func TestARestartDoesNotWindBackAFinishedClock(t *testing.T) {
	g := lettersRound(t)
	g.wait()
	g.Halt(0)
	expect(t, "clock", g.View(Champion).Clock.Left, 0)
}
