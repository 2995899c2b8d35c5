package match

import (
	"os"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/play"
)

func TestARevealLastsUntilBothMoveOnOrTwelveSecondsBetweenPeople(t *testing.T) {
	g := lettersRound(t)
	g.all(Done)
	g.do(Champion, Move{Type: Next}, 1_000)
	expect(t, "phase", g.Phase(), Revealing)
	expect(t, "deadline", g.wait(), 12_000)
	expect(t, "round", g.View(Champion).Round.Number, 2)

	g = begin(t, Rules{Order: "LL"}, vsEasy)
	g.waitFor(Revealing)
	if at, ok := g.Deadline(); ok {
		t.Errorf("a reveal against the computer ends at %d", at)
	}
}

func TestATieGoesToSuddenDeath(t *testing.T) {
	g := begin(t, Rules{Order: "L"}, people).deal(education, "")
	g.enterBoth("cat", "dot")
	expect(t, "last", g.View(Champion).Last, false)
	g.waitFor(Playing)
	expect(t, "crucial", g.View(Champion).Round.Crucial, true)
	g.attempt(Challenger, g.round().answer)
	expect(t, "last", g.View(Champion).Last, true)
	g.all(Next)
	expect(t, "scores", g.Scores(), []int{3, 13})
	expect(t, "result", *g.Result(), play.Outcome{Winner: Challenger, Ending: play.PlayedOut})
}

func TestTenUndecidedCrucialConundrumsMakeADraw(t *testing.T) {
	bank, err := os.ReadFile("../conundrum/answers.tsv")
	if err != nil {
		t.Fatal(err)
	}
	unused := map[string]bool{}
	for line := range strings.Lines(string(bank)) {
		fields := strings.Fields(line)
		unused[fields[0]] = fields[2] == "crucial"
	}
	g := begin(t, Rules{Order: Quick}, people)
	g.waitFor(Over)
	expect(t, "rounds", len(g.Revealed()), 15)
	expect(t, "result", *g.Result(), play.Outcome{Winner: play.Nobody, Ending: play.PlayedOut})
	for _, r := range g.Revealed()[5:] {
		if !r.Crucial || !unused[r.answer] {
			t.Errorf("round %d set %s", r.Number, r.answer)
		}
		unused[r.answer] = false
	}
}

func TestResigningLosesWhateverTheScore(t *testing.T) {
	g := lettersRound(t)
	g.enterBoth("education", "")
	g.do(Champion, Move{Type: Resign}, 0)
	expect(t, "result", *g.Result(), play.Outcome{Winner: Challenger, Ending: play.Resigned})
	expect(t, "afterwards", g.try(Challenger, Move{Type: Resign}, 0), "move.over")
}

func TestLeavingTheLastRevealKeepsTheResult(t *testing.T) {
	g := conundrumRound(t)
	g.attempt(Champion, "elephants")
	g.do(Champion, Move{Type: Resign}, g.now)
	expect(t, "result", *g.Result(), play.Outcome{Winner: Champion, Ending: play.PlayedOut})
}

func TestPracticeStopsWithNoLoser(t *testing.T) {
	g := begin(t, Rules{Order: Quick, Practice: true}, vsEasy)
	g.do(Champion, Move{Type: Resign}, 0)
	expect(t, "result", *g.Result(), play.Outcome{Winner: play.Nobody, Ending: play.Stopped})
}
