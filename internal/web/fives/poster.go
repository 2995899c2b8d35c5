package fives

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Poster is the game's card on Home. Its script adds the state of the device's own day.
func (Pages) Poster(v *page.Visit) (Node, error) {
	return Section(Class("poster fives-poster"),
		Div(Class("art"), example("fives", "sieve", "fives")),
		Div(Class("pitch"),
			H2(Text(v.T("fives.name"))), P(Text(v.T("poster.fives.pitch"))),
			Div(Class("actions"), A(Class("button primary large"), Href("/fives"), Text(v.T("poster.fives.unplayed.action")))),
			P(Class("note")),
			Div(Class("actions"),
				A(Class("button"), Href("/fives/ways"), Text(v.T("fives.ways"))),
				A(Class("button"), Href("/fives/computer"), Text(v.T("fives.computer"))),
				A(Class("button"), Href("/fives/statistics"), Text(v.T("fives.statistics")))),
		),
	), nil
}

// Recent adds nothing to Home: the archive lists past games.
func (Pages) Recent(*page.Visit) (Node, error) { return nil, nil }

// example draws guesses marked against an answer, as decoration.
func example(answer string, guesses ...string) Node {
	colours := map[solver.Colour]string{solver.Grey: "grey", solver.Yellow: "yellow", solver.Green: "green"}
	return Div(Class("guesses"), page.Verbatim(), Aria("hidden", "true"), Map(guesses, func(guess string) Node {
		var tiles Group
		for tile, letter := range guess {
			tiles = append(tiles, Span(Data("mark", colours[solver.Mark(guess, answer).At(tile)]), Text(string(letter))))
		}
		return Div(Class("guess"), tiles)
	}))
}
