package match

import (
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

func TestARoomShowsAnOffensiveWordToNobodyThoughItScores(t *testing.T) {
	const coarse = "shit"
	m := New(Setup{Rules: Rules{Order: "L", Clock: Studio, Spelling: lexicon.UK}, Hosted: true}, Kit{Words: lexicon.Builtin(lexicon.UK)})
	m.Seat(0, true, 0)
	m.Start()
	m.round().Rack = "thisareon"
	m.emit(Event{Type: clockStarted, Seat: play.Nobody})
	if _, why := m.Play(0, Move{Type: Submit, Round: 1, Text: coarse}, 0); why != nil {
		t.Fatal(why)
	}
	m.close()
	expect(t, "points", m.Scores()[0], len(coarse))
	shown := asJSON(t, []any{m.HostedStage(), m.HostedPlace(0), m.HostedPlace(play.Nobody), m.round().PublicEntry(0)})
	expect(t, "showing it", strings.Contains(shown, coarse), false)
}
