package arena

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// Ruling is what a watcher's own answer to a round would have been worth.
type Ruling struct {
	Round   int            `json:"round"`
	Verdict *round.Verdict `json:"verdict"`
	Points  int            `json:"points"`
}

// Try rules on a watcher's answer from their view alone. It waits for the reveal, so that watching is no spell-checker for a player.
// Matches between people use the built-in words.
func Try(seen json.RawMessage, text string) (any, *reason.Reason) {
	var view match.View
	if json.Unmarshal(seen, &view) != nil || view.Round.Best == nil {
		return nil, reason.New("gallery.early")
	}
	r := &view.Round
	if width := r.Traits().Width; utf8.RuneCountInString(text) > width {
		return nil, reason.New("gallery.long", "max", width)
	}
	deal := round.Deal{Kind: r.Kind, Puzzle: r.Puzzle, Answer: r.Best.Word()}
	verdict := match.KindOf(r.Kind).Judge(lexicon.Builtin(view.Rules.Spelling), deal, text)
	points, _ := r.Worth(verdict)
	return Ruling{Round: r.Number, Verdict: verdict, Points: points}, nil
}
