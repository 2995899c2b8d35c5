package fives_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
)

func (h *hall) todaysWord() string {
	player := h.enrol()
	return h.word(player, h.open(player, 10))
}

func TestAnImpossibleReportTellsNothingAndLosesTheDay(t *testing.T) {
	h := newHall(t)
	word := h.todaysWord()
	for _, guesses := range [][]string{nil, {"adieu", "fuzzy"}, {"story", "fuzzy"}, {"books"}, {word, "books"}, {"xxxxx"}} {
		player := h.enrol()
		_, err := h.RecordOffline(t.Context(), player, fives.OfflineGame{Day: 10, Guesses: guesses, Hard: true})
		if fmt.Sprint(err) != "fives.offline" {
			t.Errorf("%v is answered with %v", guesses, err)
		}
		must.Have(h.RecordOffline(t.Context(), player, fives.OfflineGame{Day: 10, Guesses: []string{word}}))
		v := h.guess(player, h.open(player, 10), word)
		if v.State != fives.Lost || must.Have(h.Result(t.Context(), player, v.ID, 0)).Crowd.Band != 6 {
			t.Errorf("after %v the game is %+v", guesses, v)
		}
	}
}

func TestAReportEndsAGameBegunHereAndKeepsItsGuesses(t *testing.T) {
	h := newHall(t)
	word := h.todaysWord()
	for _, tc := range []struct {
		reported, want []string
		state          fives.State
	}{
		{[]string{"lamps", "books", word}, []string{"books", "lamps", word}, fives.Won},
		{append(slices.Clone(misses[1:]), word), misses, fives.Lost},
		{[]string{"lamps"}, []string{"books"}, fives.Lost},
	} {
		player := h.enrol()
		begun := h.guess(player, h.open(player, 10), "books")
		_, _ = h.RecordOffline(t.Context(), player, fives.OfflineGame{Day: 10, Guesses: tc.reported})
		g := must.Have(fivesdb.New(h.db).FivesGame(t.Context(), player, begun.ID))
		if !slices.Equal(g.Guesses, tc.want) || h.open(player, 10).State != tc.state {
			t.Errorf("after %v the game is %+v", tc.reported, g)
		}
	}
}
