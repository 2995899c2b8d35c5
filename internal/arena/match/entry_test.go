package match

import (
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

func TestSubmitLocksTheBoxAndEditUnlocksIt(t *testing.T) {
	g := lettersRound(t)
	expect(t, "blank", g.try(Champion, submit("  "), 0), "move.empty")
	expect(t, "too long", g.try(Champion, submit(strings.Repeat("a", round.MaxWord+1)), 0), "move.long")
	expect(t, "two words", g.try(Champion, draft("cat", "dot"), 0), "move.lines")
	g.do(Champion, submit("cat"), 1_000)
	expect(t, "typing", g.try(Champion, draft("coat"), 2_000), "move.locked")
	expect(t, "another word", g.try(Champion, submit("coat"), 2_000), "move.locked")
	g.do(Champion, Move{Type: Edit}, 3_000)
	g.do(Champion, submit(" Action "), 4_000)
	g.wait()
	expect(t, "word", g.round().Verdicts[Champion].Text, "action")
	expect(t, "scores", g.Scores(), []int{6, 0})
}

func TestARoundEndsEarlyOnlyWhileBothAreDone(t *testing.T) {
	g := lettersRound(t)
	g.do(Champion, Move{Type: Done}, 1_000)
	g.do(Champion, Move{Type: Edit}, 2_000)
	g.do(Challenger, Move{Type: Done}, 3_000)
	expect(t, "phase", g.Phase(), Playing)
	g.do(Champion, Move{Type: Done}, 4_000)
	expect(t, "phase", g.Phase(), Revealing)
	expect(t, "clock", g.View(Champion).Clock.Left, 26_000)
}

func TestAWordLeftInTheBoxCounts(t *testing.T) {
	g := lettersRound(t)
	g.do(Champion, draft("action"), 1_000)
	g.do(Challenger, submit("notice"), 1_000)
	g.do(Challenger, Move{Type: Edit}, 2_000)
	g.do(Challenger, draft("NOTICE"), 3_000)
	g.wait()
	expect(t, "scores, with nothing to choose between", g.Scores(), []int{6, 6})
}

func TestAChangedWordGivesFiveSecondsToChoose(t *testing.T) {
	changed := func() *game {
		g := lettersRound(t)
		g.do(Champion, submit("cat"), 1_000)
		g.do(Champion, Move{Type: Edit}, 2_000)
		g.do(Champion, draft("auction"), 3_000)
		g.wait()
		return g
	}
	g := changed()
	expect(t, "choices", g.View(Champion).Entry.Choices, []*round.Verdict{{Text: "cat"}, {Text: "auction"}})
	expect(t, "a new word", g.try(Champion, declare("education"), 31_000), "move.choice")
	g.do(Champion, declare("auction"), 35_100)
	expect(t, "scores", g.Scores(), []int{7, 0})

	g = changed()
	expect(t, "too late", g.try(Champion, declare("auction"), 35_201), "move.late")
	expect(t, "deadline", g.wait(), 35_200)
	expect(t, "scores by default", g.Scores(), []int{3, 0})
}

func TestSubmitGivesTheVerdictOnlyInPractice(t *testing.T) {
	g := lettersRound(t)
	g.do(Champion, submit("tion"), 0)
	expect(t, "in a match", g.View(Champion).Entry.Submitted, &round.Verdict{Text: "tion"})

	g = begin(t, Rules{Order: "L", Practice: true}, alone).deal(education, "")
	g.do(Champion, draft("action"), 0)
	expect(t, "a draft", g.View(Champion).Entry.Lines, []*round.Verdict{{Text: "action"}})
	g.do(Champion, submit("tion"), 0)
	expect(t, "in Practice", g.View(Champion).Entry.Submitted.Reason.Code, "word.unknown")
}

func TestTheNearerScratchLineIsTheDefault(t *testing.T) {
	g := numbersRound(t)
	expect(t, "three lines", g.try(Champion, draft("1", "4", "5"), 0), "move.lines")
	g.do(Champion, draft("75*10+6", "75*10-1"), 1_000)
	g.do(Challenger, draft("75*10*10", "75*10+4"), 1_000)
	expect(t, "live value", g.View(Champion).Entry.Lines[0].Value, 756)
	g.wait()
	expect(t, "frozen", g.try(Champion, draft("75*10"), 30_200), "move.not-now")
	expect(t, "a refused line comes last", g.View(Challenger).Entry.Choices[0].Value, 754)
	g.wait()
	expect(t, "value", g.round().Verdicts[Champion].Value, 749)
	expect(t, "scores", g.Scores(), []int{7, 0})
}

func TestTheFartherLineMayBeLocked(t *testing.T) {
	g := numbersRound(t)
	g.do(Champion, draft("75*10+6", "75*10"), 1_000)
	g.do(Champion, declare("75*10+6"), g.wait())
	expect(t, "scores", g.Scores(), []int{5, 0})
}

func TestMovesAreAcceptedToThirtySecondsAndATenth(t *testing.T) {
	g := lettersRound(t)
	expect(t, "an early tick", len(g.Tick(30_099)), 0)
	expect(t, "at 30.100", g.try(Champion, submit("cat"), 30_100), "")
	expect(t, "at 30.101", g.try(Challenger, submit("action"), 30_101), "move.late")
	expect(t, "close", g.wait(), 30_100)
	expect(t, "scores", g.Scores(), []int{3, 0})
}

func TestAMoveForAnEarlierRoundIsRefused(t *testing.T) {
	g := lettersRound(t)
	g.all(Done)
	g.all(Next)
	g.deal(education, "")
	if _, why := g.Play(Champion, Move{Type: Submit, Text: "cat", Round: 1}, 0); why == nil || why.Code != "move.late" {
		t.Errorf("got %v", why)
	}
}

func TestARepeatedMoveIsAcceptedAndChangesNothing(t *testing.T) {
	g := begin(t, Rules{Order: "LNC"}, vsEasy)
	twice := func(seat play.Seat, moves ...Move) {
		for _, move := range moves {
			g.do(seat, move, g.now)
			before := g.state()
			g.do(seat, move, g.now)
			expect(t, string(move.Type), g.state(), before)
		}
	}
	twice(Champion, call(letters.Vowel, 0), Move{Type: Fill}, submit("cat"), Move{Type: Edit}, draft("dog"),
		Move{Type: Hold}, Move{Type: Resume}, Move{Type: Done})
	twice(Challenger, Move{Type: Done})
	twice(Champion, declare("dog"), Move{Type: Next})
	g.all(Next)
	twice(Challenger, Move{Type: Pick, Large: 2})
	g.all(Done)
	g.all(Next)
	g.wait()
	twice(Champion, Move{Type: Buzz})
}
