package arena_test

import (
	"encoding/json"
	"testing"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestAWatchersTryIsRuledOnOnlyAtTheReveal(t *testing.T) {
	letters, sum := round.Puzzle{Rack: "trangiled"}, round.Puzzle{Tiles: []int{100, 2, 3, 4, 5, 6}, Target: 203}
	answer := &round.Best{Words: []string{"triangled"}}
	for _, c := range []struct {
		round   match.Round
		text    string
		points  int
		refusal string
	}{
		{match.Round{Kind: "L", Puzzle: letters}, "train", 0, "gallery.early"},
		{match.Round{Kind: "L", Puzzle: letters, Best: answer}, "TRAIN", 5, ""},
		{match.Round{Kind: "L", Puzzle: letters, Best: answer}, "zebra", 0, ""},
		{match.Round{Kind: "L", Puzzle: letters, Best: answer}, "trangiledtrangiledtrangiled", 0, "gallery.long"},
		{match.Round{Kind: "N", Puzzle: sum, Best: &round.Best{}}, "100*2+3", 10, ""},
		{match.Round{Kind: "C", Puzzle: round.Puzzle{Rack: "cationedu"}, Best: &round.Best{Words: []string{"education"}}}, "education", 10, ""},
	} {
		var view match.View
		view.Round, view.Rules.Spelling = c.round, lexicon.UK
		seen, _ := json.Marshal(view)
		got, why := arena.Try(seen, c.text)
		if ruling, _ := got.(arena.Ruling); ruling.Points != c.points || (why == nil) != (c.refusal == "") || why != nil && why.Code != c.refusal {
			t.Errorf("%s: got %+v, %v", c.text, got, why)
		}
	}
}
