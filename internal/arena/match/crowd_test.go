package match

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/play"
)

func crowd(seats int) (contestants []play.Contestant) {
	for seat := range seats {
		contestants = append(contestants, play.Contestant{Player: fmt.Sprint("player", seat)})
	}
	return contestants
}

func TestFiveSeatsPlayAWholeMatchBeforeAWatcherAndNoViewHoldsASecretEarly(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	g := begin(t, Rules{Order: Standard, Scoring: Everyone}, crowd(5))
	step := func(seat play.Seat, move Move) {
		g.do(seat, move, g.now)
		g.checkSecrets()
	}
	var choosers []play.Seat
	for g.phase != Over {
		r := g.round()
		if r.Traits().Buzzed {
			g.wait()
			for seat := range g.setup.Seats() {
				step(seat, Move{Type: Buzz})
				g.wait()
				g.checkSecrets()
				step(seat, submit([]string{mark(seat), r.answer}[seat/4]))
			}
		} else {
			choosers = append(choosers, r.Chooser)
			step(r.Chooser, Move{Type: Fill})
			for seat := range g.setup.Seats() {
				step(seat, draft(mark(seat)))
				if r.Kind == letters.Code {
					step(seat, submit(cmp.Or(someWord(rng, r.Rack), mark(seat))))
				}
				step(seat, Move{Type: Done})
			}
		}
		expect(t, "the watcher's reveal", asJSON(t, g.View(play.Nobody).Round), asJSON(t, r))
		g.all(Next)
	}
	expect(t, "the first choosers", choosers[:6], []play.Seat{0, 1, 2, 3, 4, 0})
	expect(t, "the conundrum", g.Revealed()[14].Points, []int{0, 0, 0, 0, 10})
	expect(t, "winner", g.Result().Winner, play.Seat(slices.Index(g.Scores(), slices.Max(g.Scores()))))
	expect(t, "restored scores", g.restored(Kit{}).Scores(), g.Scores())
}

func TestEitherTheBestOrEveryoneScores(t *testing.T) {
	for scoring, want := range map[Scoring][]int{BestOnly: {7, 0, 0, 7}, Everyone: {7, 3, 0, 7}} {
		g := begin(t, Rules{Order: "L", Scoring: scoring}, crowd(4)).deal(education, "")
		for seat, word := range []string{"auction", "cat", "zebra", "caution"} {
			g.do(play.Seat(seat), submit(word), 0)
		}
		g.waitFor(Over)
		expect(t, "scores", g.Scores(), want)
		expect(t, "a shared lead", *g.Result(), play.Outcome{Winner: play.Nobody, Ending: play.PlayedOut})
	}
}

func TestTheRulesSetTheLengthOfARound(t *testing.T) {
	g := begin(t, Rules{Order: "L", Variations: Variations{Seconds: 90}}, people).deal(education, "")
	expect(t, "the close", g.wait(), 90_000+Grace)
}

func TestACrowdDoesNotWaitForSomeoneWhoIsAwayAndStopsWhenAllAre(t *testing.T) {
	g := begin(t, Rules{Order: "LLLLL"}, crowd(play.MaxSeats)).deal(education, "")
	g.Leave(0, 0)
	for seat := play.Seat(1); seat < play.MaxSeats; seat++ {
		g.do(seat, Move{Type: Done}, 0)
	}
	expect(t, "phase", g.phase, Revealing)
	expect(t, "resigning", g.try(1, Move{Type: Resign}, 0), "move.no-resign")
	for seat := range g.setup.Seats() {
		g.Leave(seat, 0)
	}
	g.waitFor(Over)
	expect(t, "result", *g.Result(), play.Outcome{Winner: play.Nobody, Ending: play.Stopped})
}
