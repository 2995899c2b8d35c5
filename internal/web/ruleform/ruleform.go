// Package ruleform is the one set of controls by which an Arena match, a room or a tournament is given its rules.
package ruleform

import (
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Format offers the orders of rounds, with the visitor's last one chosen.
func Format(v *page.Visit) Node {
	order, _ := match.ParseOrder(v.Player.Settings.Order)
	var picks []page.Pick
	for _, f := range slices.Concat(match.Formats, []match.Format{{Name: custom}}) {
		picks = append(picks, page.Pick{Value: f.Name, Label: v.T("format." + f.Name), Note: v.T("format." + f.Name + ".note")})
	}
	return Div(Class("format stack"),
		page.Choice("format", v.T("setup.format"), order.Name(), picks...),
		Label(Class("field custom-order"),
			Strong(Text(v.T("setup.order"))), Small(Text(v.T("setup.order.note", "rounds", match.MaxRounds, "letters", letters.MaxRounds))),
			Input(Name("order"), Value(string(order)), AutoComplete("off"), Attr("spellcheck", "false"), Attr("autocapitalize", "characters"))),
	)
}

// Variations offers the clock, the large numbers and Junior. They are folded away unless the visitor last played with one.
// They bring the styles for [Format] too.
func Variations(v *page.Visit) Node {
	last := match.Rules{Variations: remembered(v.Player.Settings)}
	var lengths []page.Pick
	for _, seconds := range match.Lengths {
		lengths = append(lengths, page.Pick{Value: strconv.Itoa(seconds), Label: strconv.Itoa(seconds)})
	}
	return Details(Class("variations"), If(last.Variations != match.Variations{}, Attr("open")),
		Summary(Strong(Text(v.T("rules.more"))), Small(Text(v.T("rules.more.note")))),
		Link(Rel("stylesheet"), Href(assets.Path("css/arena/rule-form.css"))),
		Div(Class("stack"),
			Div(Class("lengths"), page.Choice("seconds", v.T("rules.seconds"), strconv.Itoa(int(last.RoundTime()/1000)), lengths...)),
			page.Choice("large", v.T("rules.large"), string(last.Large),
				page.Pick{Value: string(round.Quarters), Label: v.T("rules.large.quarters")},
				page.Pick{Value: string(round.Awkward), Label: v.T("rules.large.awkward")}),
			page.Toggle("junior", v.T("rules.junior"), v.T("rules.junior.note"), last.Junior),
		))
}

// AllFacts words all the rules that someone about to play another person should know. The first is whether the match is rated.
func AllFacts(v *page.Visit, of match.Rules) []string {
	return append([]string{
		v.T("lobby.rated." + strconv.FormatBool(of.Rated)),
		v.T("lobby.format", "format", v.T("format."+of.Order.Name()), "count", len(of.Order)),
		v.T("lobby.spelling." + string(of.Spelling)),
	}, Facts(v, of.Variations)...)
}

// Facts words each way in which a match differs from the television game, for whoever is about to join it.
func Facts(v *page.Visit, of match.Variations) (facts []string) {
	if of.Junior {
		facts = append(facts, v.T("rules.junior"))
	}
	if of.Plain().Seconds != 0 {
		facts = append(facts, v.T("rules.fact.seconds", "seconds", of.Seconds))
	}
	if of.Large == round.Awkward {
		facts = append(facts, v.T("rules.fact.awkward"))
	}
	return facts
}
