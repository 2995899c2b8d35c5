package fives

import (
	"cmp"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/web/page"
)

// otherUses are the screens besides the game that the chooser sends its length and mode to.
func otherUses(v *page.Visit) []page.Destination {
	return []page.Destination{
		{Path: "/fives/computer", Label: v.T("fives.computer")},
	}
}

// askedRules reads the length and mode in a page's address.
func askedRules(v *page.Visit) (solver.Rules, error) {
	text := cmp.Or(v.R.FormValue("length"), strconv.Itoa(bank.Length))
	length, err := strconv.Atoi(text)
	if err != nil || length == 0 {
		return solver.Rules{}, fives.NoLength(text)
	}
	return fives.NewRules(length, v.R.FormValue("mode"))
}

// showWays is the one chooser of every way to play.
func showWays(v *page.Visit) error {
	chosen, err := askedRules(v)
	if err != nil {
		return err
	}
	var lengths, modes []page.Pick
	for length := bank.MinLength; length <= bank.MaxLength; length++ {
		if fives.Offered(solver.Rules{Length: length}) {
			lengths = append(lengths, page.Pick{Value: strconv.Itoa(length), Label: strconv.Itoa(length)})
		}
	}
	for _, mode := range solver.Modes {
		id := "fives.mode." + mode.String()
		modes = append(modes, page.Pick{Value: mode.String(), Label: v.T(id), Note: v.T(id + ".note")})
	}
	frame := page.Frame{Title: v.T("fives.ways"), Styles: []string{"fives/ways"}}
	return v.Show(frame, Form(Class("prose stack ways"), Action("/fives"),
		H1(Text(v.T("fives.ways"))),
		page.Choice("length", v.T("fives.ways.length"), strconv.Itoa(chosen.Length), lengths...),
		page.Choice("mode", v.T("fives.ways.mode"), chosen.Mode.String(), modes...),
		Div(Class("actions"),
			Button(Class("button primary"), Text(v.T("fives.ways.play"))),
			Map(otherUses(v), func(use page.Destination) Node {
				return Button(Class("button"), FormAction(use.Path), Text(use.Label))
			}),
			A(Class("button"), Href("/race"), Text(v.T("race.name")))),
		Small(Text(v.T("fives.ways.lead"))),
	))
}
