package cpu

import (
	"fmt"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

const person, computer = match.Champion, match.Challenger

// bout is a person's match against the computer.
type bout struct {
	*match.Match
	t     *testing.T
	panel Panel
}

func challenge(t *testing.T, l Level, seed int, options match.Rules) bout {
	options.Clock, options.Spelling = match.FirstTile, lexicon.UK
	setup := match.Setup{
		Rules: options, Seed: play.Seed(fmt.Sprint(seed)), Contestants: []play.Contestant{{Player: "one"}, {Level: l.Name}},
	}
	b := bout{match.New(setup, match.Kit{Words: uk}), t, Seated(setup, uk)}
	b.Start()
	return b
}

func (b bout) play(move match.MoveType, at play.Millis) {
	b.t.Helper()
	round, _ := b.Moment()
	if _, why := b.Play(person, match.Move{Type: move, Round: round}, at); why != nil {
		b.t.Fatalf("%s: %v", move, why)
	}
}

// turn takes the next turn and returns it.
func (b bout) turn() Turn {
	b.t.Helper()
	turn, ok := b.panel.Next(b.Match)
	if !ok {
		b.t.Fatalf("nothing is due in the %s phase", b.Phase())
	}
	if _, err := turn.Take(b.Match, turn.At); err != nil {
		b.t.Fatal(err)
	}
	return turn
}

func (b bout) until(phase match.Phase) (at play.Millis) {
	b.t.Helper()
	for b.Phase() != phase {
		at = b.turn().At
	}
	return at
}

func TestEachLevelThinksForItsTime(t *testing.T) {
	for i, want := range []struct{ from, to play.Millis }{{3_000, 7_000}, {7_000, 15_000}, {15_000, 25_000}} {
		least, most := match.RoundTime, play.Millis(0)
		for seed := range 200 {
			b := challenge(t, named[i], seed, match.Rules{Order: []match.Order{"L", "N"}[seed%2]})
			b.play(match.Fill, 0)
			at := b.turn().At
			least, most = min(least, at), max(most, at)
		}
		between(t, named[i].Name+" quickest", least, want.from, want.from+500)
		between(t, named[i].Name+" slowest", most, want.to-500, want.to)
	}
}

func TestASlowChooserDoesNotMakeTheComputerLate(t *testing.T) {
	for seed := range 50 {
		b := challenge(t, hard, seed, match.Rules{Order: "L"})
		if _, why := b.Play(person, match.Move{Type: match.Call, Round: 1, Pile: "vowel"}, 0); why != nil {
			t.Fatal(why)
		}
		between(t, "the game's calls", b.turn().At, 8_000, 8_000)
		between(t, "submitted", b.turn().At, 23_000, 28_500)
	}
}

func TestTheComputerHurriesWhenAPersonIsDone(t *testing.T) {
	for _, order := range []match.Order{"L", "N"} {
		b := challenge(t, hard, 1, match.Rules{Order: order})
		b.play(match.Fill, 0)
		b.play(match.Done, 2_000)
		between(t, "reveal", b.until(match.Revealing), 2_000, 2_000)
		if verdict := b.Revealed()[0].Verdicts[computer]; verdict == nil || !verdict.Valid {
			t.Errorf("in its hurry it offered %+v", verdict)
		}
	}
}

func TestTheComputerDoesNotSitOnAConundrumThatAPersonHasPassed(t *testing.T) {
	for seed := range 40 {
		b := challenge(t, easy, seed, match.Rules{Order: "C", Practice: true, Untimed: seed%2 == 0})
		start := b.until(match.Playing)
		if _, due := b.panel.Next(b.Match); due && seed%2 == 0 {
			t.Fatal("with no clock it did not let the person go first")
		}
		b.play(match.Done, start)
		between(t, "reveal", b.until(match.Revealing)-start, 0, 5_000)
	}
}

func TestTheComputerWaitsOutAPause(t *testing.T) {
	b := challenge(t, easy, 1, match.Rules{Order: "L"})
	b.play(match.Fill, 0)
	before, _ := b.panel.Next(b.Match)
	b.play(match.Hold, 1_000)
	if turn, due := b.panel.Next(b.Match); due {
		t.Errorf("%+v is due in a pause", turn)
	}
	b.play(match.Resume, 1_000)
	between(t, "submitted", b.turn().At, before.At, before.At)
}

func TestABusyServerDoesNotMakeTheComputerLate(t *testing.T) {
	b := challenge(t, hard, 1, match.Rules{Order: "L"})
	b.play(match.Fill, 0)
	turn, _ := b.panel.Next(b.Match)
	if _, err := turn.Take(b.Match, 60_000); err != nil || !b.View(person).Desks[computer].Submitted {
		t.Errorf("its word was lost: %v", err)
	}
}
