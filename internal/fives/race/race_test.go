package race

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

func TestFewerAttemptsWinAndSpeedCountsForNothing(t *testing.T) {
	found := func(attempts int) []string { return append(slices.Clone(misses[:attempts-1]), "camel") }
	for _, c := range []struct {
		first, second []string
		winner        play.Seat
	}{{found(3), found(2), 1}, {found(3), found(3), play.Nobody}, {found(6), misses, 0}, {misses, misses, play.Nobody}} {
		k := pair(t)
		k.guess(0, c.first...)
		k.wait(GuessTime - 1)
		k.guess(1, c.second...)
		k.wantOutcome(c.winner, play.PlayedOut)
	}
}

func TestOnlyColoursAreSentUntilTheEnd(t *testing.T) {
	k := pair(t)
	for _, word := range misses {
		k.guess(0, word)
		k.wantHidden(0, "camel")
		k.wantHidden(1, "camel", word)
		k.wantHidden(play.Nobody, "camel", word)
		if k.view(1).Hints != (fives.Hints{}) || k.view(play.Nobody).Hints != (fives.Hints{}) {
			t.Error("one player's hints went to another viewer")
		}
		if v := k.view(0); (v.Hints.POS != "") != (len(v.Rows) == 4 || len(v.Rows) == 5) {
			t.Errorf("hints after %d rows: %+v", len(v.Rows), v.Hints)
		}
	}
	if got := k.view(1).Lanes[0].Rows[1].Marks.String(); got != "-y---" {
		t.Errorf("the opponent saw %s", got)
	}
	k.guess(1, "camel")
	if v := k.view(1); v.Round.Card.Word != "camel" || v.Lanes[0].Rows[0].Guess != misses[0] {
		t.Errorf("the end shows %+v", v)
	}

	k = pair(t)
	k.guess(0, "bitch", "camel")
	k.wantHidden(1, "camel")
	k.wantHidden(play.Nobody, "camel")
	k.try(1, Move{Type: Resign})
	k.wantHidden(1, "bitch")
}

func TestARefusedOrRepeatedGuessCostsNothing(t *testing.T) {
	k := pair(t)
	k.guess(0, "FJORD")
	for move, want := range map[Move]string{
		{Type: Guess, Text: "glyph", Attempt: 1}:           "",
		{Type: Guess, Text: "fjord", Attempt: 2}:           "fives.repeated",
		{Type: Guess, Text: "zzzzz", Attempt: 2}:           "fives.unknown",
		{Type: Guess, Text: "camels", Attempt: 2}:          "fives.letters",
		{Type: Guess, Text: "glyph", Attempt: 3}:           "fives.attempt",
		{Type: Guess, Text: "glyph", Attempt: 2, Round: 2}: "move.late",
		{Type: Claim}:  "move.not-now",
		{Type: "peek"}: "move.unknown",
	} {
		if got := k.try(0, move); got != want || len(k.view(0).Rows) != 1 {
			t.Errorf("%+v: %q with %d rows, want %q", move, got, len(k.view(0).Rows), want)
		}
	}
}

func TestARaceThatStalls(t *testing.T) {
	k := pair(t)
	k.wait(GuessTime)
	k.wantOutcome(play.Nobody, play.Void)
	if _, counts := k.game.(*Duel).Contest(); counts {
		t.Error("a void race is rated")
	}

	k = pair(t)
	k.wait(1000)
	k.guess(1, misses[0])
	k.wait(GuessTime - 1001)
	k.record(k.game.Halt(k.now))
	k.record(k.game.Recover([]bool{false, true}))
	k.wait(GuessTime - 1)
	k.guess(1, misses[1])
	k.wait(1)
	k.wantOutcome(1, play.Forfeited)

	k = pair(t)
	k.guess(0, misses[0], "camel")
	k.guess(1, misses[0])
	if k.try(0, Move{Type: Claim}) == "" {
		t.Error("a race that could still be drawn was claimed")
	}
	k.guess(1, misses[1])
	k.try(0, Move{Type: Claim})
	k.wantOutcome(0, play.PlayedOut)

	k = pair(t)
	k.guess(0, misses[0])
	k.record(k.game.Halt(0))
	k.record(k.game.Recover([]bool{false, false}))
	k.wantOutcome(play.Nobody, play.Void)
}

func TestTheComputerKeepsPaceAndHigherLevelsDoBetter(t *testing.T) {
	var totals []int
	for _, level := range Levels {
		total := 0
		for n := range 60 {
			s, err := againstComputer("a", level, play.Seed(strconv.Itoa(n)), today)
			var deal Deal
			if err != nil || json.Unmarshal(s.Deals, &deal) != nil {
				t.Fatal(err)
			}
			if total += (fives.Game{Word: deal.Word, Guesses: deal.Script}).Attempts(); n > 0 {
				continue
			}
			k := duelOf(t, s)
			k.guess(0, misses[0])
			if k.wait(10 * GuessTime); len(k.view(0).Lanes[1].Rows) != 1 || k.view(0).Result != nil {
				t.Errorf("%s did not wait: %+v", level, k.view(0))
			}
			k.wantHidden(0, deal.Script...)
			k.guess(0, deal.Word)
			k.wait(GuessTime)
			k.wantOutcome(0, play.PlayedOut)
		}
		totals = append(totals, -total)
	}
	if !slices.IsSorted(totals) {
		t.Errorf("attempts by level: %v", totals)
	}
}

func TestARoomRacesWordByWord(t *testing.T) {
	rules, _ := Rooms{}.Complete(nil)
	k := newTrack(t, func(events []json.RawMessage) (play.Game, error) {
		return Rooms{Now: func() time.Time { return today }}.Open(rules, "seed", events)
	})
	h := k.game.(*hosted)
	direct := func(command string) {
		events, why := h.Direct(moveOf(Move{Type: command}), k.now)
		if k.record(events); why != nil {
			t.Fatal(command, why)
		}
		k.now = h.Status().Now
	}
	k.record(append(h.Seat(0, true, 0), h.Seat(1, true, 0)...))
	k.record(h.Advance(0))
	first := h.round().word
	k.record(h.Seat(2, true, 0))
	if k.try(2, Move{Type: Guess, Text: misses[0], Attempt: 1}) == "" {
		t.Error("a latecomer joined a word that had begun")
	}
	k.guess(0, misses[0], first)
	h.Attend([]bool{true, false, true}, k.now)
	k.wait(graceTime - 1)
	k.wantHidden(1, first, misses[0])
	k.wantHidden(play.Nobody, first, misses[0])
	if k.wait(1); k.view(play.Nobody).Round.Card.Word != first {
		t.Error("the room waited for someone who is away")
	}

	direct("next")
	k.guess(2, h.round().word)
	direct("skip")
	direct("pause")
	if got := k.try(2, Move{Type: Guess, Text: misses[0], Attempt: 1}); got != "move.paused" {
		t.Errorf("a guess in a pause: %q", got)
	}
	direct("resume")
	k.guess(2, h.round().word)
	k.record(h.Seat(1, false, k.now))
	k.guess(0, misses...)
	direct("next")
	k.wantOutcome(play.Nobody, play.PlayedOut)
	if got, want := h.Points(), [][]int{{5, 0, 0}, {0, 0, 0}, {0, 0, 6}}; !reflect.DeepEqual(got, want) {
		t.Errorf("points %v, want %v", got, want)
	}
}

func TestAStandingIsEstimatedAmongFewRacers(t *testing.T) {
	for placing, want := range map[Placing]Standing{
		{Record: rating.Record{Rating: 1600, Games: 9}, Level: 1, Above: 3}:            {Races: 9, Badge: 5, Percentile: 84, Estimated: true},
		{Record: rating.Record{Rating: 1500, Games: 2}, Below: 4, Level: 2, Above: 14}: {Races: 2, Badge: 3, Percentile: 25},
	} {
		if got := placing.standing(); got != want {
			t.Errorf("%+v stands at %+v, want %+v", placing, got, want)
		}
	}
}
