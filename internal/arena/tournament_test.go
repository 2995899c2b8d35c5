package arena_test

import (
	"testing"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/tournament"
)

func TestWhoeverWaitsTwoMinutesAtATournamentsBoardWinsIt(t *testing.T) {
	rules := arena.Options(match.Rules{Order: match.Quick, Clock: match.Studio, Spelling: lexicon.UK})
	log, err := arena.Read(play.Log{Setup: arena.Challenges{}.Round(rules, "open")(false, play.Contestants{{Player: "ada"}, {Player: "bo"}})})
	if err != nil {
		t.Fatal(err)
	}
	for present, want := range map[[2]bool][2]tournament.Result{
		{true, false}:  {tournament.Won, tournament.NoShow},
		{false, true}:  {tournament.NoShow, tournament.Won},
		{false, false}: {tournament.NoShow, tournament.NoShow},
	} {
		game := &arena.Game{Match: match.New(log.Setup, match.Kit{})}
		game.Attend(present[:], 0)
		if early := game.Match.Tick(119_999); len(early) > 0 {
			t.Errorf("%v: it ended early, with %+v", present, early)
		}
		game.Match.Tick(120_000)
		if got := [2]tournament.Result{tournament.ResultOf(game.Status(), 0), tournament.ResultOf(game.Status(), 1)}; got != want {
			t.Errorf("%v gives %v, want %v", present, got, want)
		}
	}
}
