package fives_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/must"
)

func TestTheComputerPlaysTheSolversPathAndThenRatesTheWord(t *testing.T) {
	h := newHall(t)
	for _, word := range []string{"camel", "jolly", "yenta", "hares"} {
		var rows []solver.Row
		turn := must.Have(h.ComputerTurn(t.Context(), solver.Classic, word, nil))
		for ; turn.Move != nil; turn = must.Have(h.ComputerTurn(t.Context(), solver.Classic, word, rows)) {
			if inMind := must.Have(h.ComputerTurn(t.Context(), solver.Classic, "", rows)); inMind.Move.Guess != turn.Move.Guess || inMind.Marks != nil {
				t.Errorf("being told %s changed the guess from %s", word, inMind.Move.Guess)
			}
			rows = append(rows, solver.Row{Guess: turn.Move.Guess, Marks: *turn.Marks})
		}
		if !slices.Equal(rows, solver.Classic.Path(word)) || *turn.Rating != fives.NewRatings(solver.Classic, nil).Of(word) {
			t.Errorf("%s: got %v and %+v", word, rows, turn.Rating)
		}
	}
}

func TestTheComputerRefusesWhatItCannotPlay(t *testing.T) {
	h := newHall(t)
	row := func(guess, marks string) solver.Row {
		return solver.Row{Guess: guess, Marks: must.Have(solver.ParseMarks(marks))}
	}
	for _, tc := range []struct {
		word string
		rows []solver.Row
		want string
	}{
		{"xxxxx", nil, "fives.unknown"},
		{"bitch", nil, "fives.coarse"},
		{"", []solver.Row{row("TRAC", "-----")}, "fives.rows"},
		{"", slices.Repeat([]solver.Row{row("trace", "-----")}, 21), "fives.rows"},
		{"", []solver.Row{row("trace", "-----"), row("camel", "ggggg")}, "colours.clash last=2 rows=1"},
	} {
		if _, err := h.ComputerTurn(t.Context(), solver.Classic, tc.word, tc.rows); !strings.HasPrefix(fmt.Sprint(err), tc.want) {
			t.Errorf("got %v, want %s", err, tc.want)
		}
	}
}

func TestTheComputersRatingsDoNotSingleOutTodaysWord(t *testing.T) {
	h := newHall(t)
	player, word := h.enrol(), h.todaysWord()
	rate := func(day daily.Day, hours time.Duration) float64 {
		h.millis.Store(day.Time().Add(hours * time.Hour).UnixMilli())
		return must.Have(h.ComputerTurn(t.Context(), solver.Classic, "", []solver.Row{{Guess: word, Marks: solver.Mark(word, word)}})).Rating.Difficulty
	}
	h.finish(player, h.open(player, 10), 7)
	if unplayed := fives.NewRatings(solver.Classic, nil).Of(word).Difficulty; rate(10, 13) != unplayed || rate(12, 0) <= unplayed {
		t.Errorf("it is rated %f on its day and %f later, from %f", rate(10, 13), rate(12, 0), unplayed)
	}
}

func TestTheComputerStopsWhenNobodyIsWaiting(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err := newHall(t).ComputerTurn(gone, solver.Classic, "", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
