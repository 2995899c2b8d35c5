package match

import (
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

var pair = []play.Contestant{{Player: "one", Name: "Ann"}, {Level: Companion, Name: "Bo"}}

// press makes a move as a shared screen does: on one line, naming the seat.
func (g *game) press(seat play.Seat, move Move) string {
	move.Seat = seat
	return g.try(Champion, move, g.now)
}

func (g *game) takeTurn(seat play.Seat, move Move) {
	g.t.Helper()
	expect(g.t, "whose turn", g.View(Champion).Seat, seat)
	expect(g.t, "refusals", g.press(seat, Move{Type: Next})+g.press(seat, move), "")
}

func TestTwoAtOneScreenThinkTogetherAndDeclareInTurn(t *testing.T) {
	g := begin(t, Rules{Order: "LN"}, pair).deal(education, "")
	expect(t, "writing on the clock", g.press(Champion, submit("action")), "move.not-now")
	expect(t, "the clock's end", g.wait(), RoundTime+Grace)
	_, timed := g.Deadline()
	expect(t, "a limit on passing the device", timed, false)
	expect(t, "the tiles meanwhile", g.View(Champion).Round.Rack, "")
	expect(t, "going out of turn", g.press(Challenger, Move{Type: Next}), "move.not-now")
	expect(t, "declaring before the turn", g.press(Champion, submit("action")), "move.not-now")
	g.takeTurn(Champion, submit("action"))
	expect(t, "a second go", g.press(Champion, submit("auction")), "move.not-now")
	g.takeTurn(Challenger, submit("education"))
	expect(t, "scores", g.Scores(), []int{0, 18})

	expect(t, "one Next for both", g.press(Champion, Move{Type: Next}), "")
	g.deal(target750, "")
	expect(t, "one Done for both", g.press(Challenger, Move{Type: Done}), "")
	g.takeTurn(Challenger, draft("75*10+1"))
	expect(t, "refusal", g.press(Challenger, Move{Type: Done}), "")
	g.takeTurn(Champion, submit("75*10+4"))
	expect(t, "scores from the log", g.restored(Kit{}).Scores(), []int{7, 18})
}

func TestTheFirstEntryIsConcealedAndThenWithheld(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, pair).deal(education, "")
	g.wait()
	g.takeTurn(Champion, draft("auction"))
	expect(t, "the first is concealed", g.View(Champion).Concealed, true)
	g.wait()
	g.takeTurn(Challenger, draft("cat"))
	for _, seat := range bothSeats {
		if view := g.View(seat); view.Concealed || strings.Contains(asJSON(t, view), "auction") {
			t.Errorf("the second turn shows %s", asJSON(t, view))
		}
	}
}

func TestATurnThatRunsOutDeclaresWhatIsInTheBox(t *testing.T) {
	for _, c := range []struct {
		order  Order
		puzzle round.Puzzle
		entry  string
		limit  play.Millis
		points int
	}{{"L", education, "auction", 15_000, 7}, {"N", target750, "75*10", 40_000, 10}} {
		g := begin(t, Rules{Order: c.order}, pair).deal(c.puzzle, "")
		began := g.wait()
		g.takeTurn(Champion, draft(c.entry))
		expect(t, "a late entry", g.try(Champion, submit("a"), began+c.limit+Grace+1), "move.late")
		expect(t, "pausing", g.press(Champion, Move{Type: Hold}), "")
		g = g.restored(ukKit)
		expect(t, "resuming", g.press(Champion, Move{Type: Resume}), "")
		expect(t, "the turn's length", g.wait()-began, c.limit+Grace)
		g.takeTurn(Challenger, draft(""))
		g.wait()
		expect(t, "scores", g.Scores(), []int{c.points, 0})
	}
}

func TestASharedScreenHasABuzzerForEach(t *testing.T) {
	g := begin(t, Rules{Order: "C"}, pair).deal(scrambled, "elephants")
	for _, attempt := range []struct {
		seat   play.Seat
		answer string
	}{{Challenger, "telephans"}, {Champion, "elephants"}} {
		expect(t, "buzzing", g.press(attempt.seat, Move{Type: Buzz}), "")
		g.wait()
		view := g.View(Champion)
		expect(t, "who answers", view.Seat, attempt.seat)
		expect(t, "the scramble", view.Round.Rack, scrambled.Rack)
		expect(t, "answering", g.press(attempt.seat, submit(attempt.answer)), "")
	}
	expect(t, "scores", g.Scores(), []int{10, 0})
}

func TestASharedMatchIsNeverRatedAndEndsEarlyWithNoLoser(t *testing.T) {
	g := begin(t, Rules{Order: Standard}, pair)
	rated := g.setup.Rules
	rated.Rated = true
	if _, why := NewSetup(rated, testSeed, pair...); why == nil {
		t.Error("it may be rated")
	}
	expect(t, "a third seat", g.press(2, Move{Type: Resign}), "move.seat")
	g.press(Champion, Move{Type: Resign})
	expect(t, "result", *g.Result(), play.Outcome{Winner: play.Nobody, Ending: play.Stopped})
}

func TestOnlyASharedScreenMayMoveForTheOtherSeat(t *testing.T) {
	g := lettersRound(t)
	g.press(Challenger, Move{Type: Resign})
	expect(t, "winner", g.Result().Winner, Challenger)
}
