package fives

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

// records are the pages that share a row of tabs. Each has a script and an element of its name.
var records = []string{"statistics", "standings", "archive"}

var scriptMessages = []string{"fives.", "daily.", "card."}

// The screens are filled in by their scripts, because only the device knows its own date.
func showGame(v *page.Visit) error {
	return showBoard(v, "game", v.T("fives.name"),
		tool(v, "/fives/archive", "calendar", "fives.archive"),
		A(Class("tool"), Href("/fives/ways"), Hidden("hidden"), labelled(v.T("fives.ways")), page.Icon("shuffle")),
		tool(v, "/fives/statistics", "chart", "fives.statistics"),
		Button(Class("tool"), Data("action", "settings"), labelled(v.T("fives.settings")), page.Icon("sliders")))
}

func showComputer(v *page.Visit) error {
	return showBoard(v, "computer", v.T("fives.computer"), tool(v, "/fives", "grid", "fives.back"))
}

func showBoard(v *page.Visit, name, title string, tools ...Node) error {
	rules, err := askedRules(v)
	if err != nil {
		return err
	}
	frame := page.Frame{
		Title: title, Board: true, Script: "fives/fives-" + name, Messages: scriptMessages,
		Styles:  []string{"site", "daily", "card", "fives/tiles", "fives/board", "fives/charts", "fives/result"},
		Preview: page.Preview{Description: v.T("poster.fives.pitch"), Picture: preview.Fives},
	}
	frame.Unused = []string{"fives.archive.", "fives.figure.", "fives.standings.", "fives.ways."}
	if name != "computer" {
		frame.Unused = append(frame.Unused, "fives.computer.")
	}
	return v.Show(frame, El("fives-"+name, Class("fives"), Data("attempts", strconv.Itoa(rules.Attempts())),
		Header(Class("bar"),
			tool(v, "/", "home", "fives.home"), Div(H1(Text(title)), P(Class("cap"))), Group(tools),
			P(Class("toast"), Role("alert"))),
		Main(),
		P(Class("unseen"), Role("status")),
	))
}

func showRecord(v *page.Visit, name string) error {
	frame := page.Frame{
		Title: v.T("fives." + name), Script: "fives/fives-" + name, Messages: scriptMessages,
		Styles: []string{"daily", "fives/tiles", "fives/charts", "fives/records"},
	}
	return v.Show(frame, Div(Class("prose records"),
		Header(H1(Text(v.T("fives.name"))), A(Class("button primary"), Href("/fives"), Text(v.T("fives.back")))),
		Nav(Class("tabs"), Aria("label", v.T("fives.name")), Map(records, func(tab string) Node {
			return A(Href("/fives/"+tab), If(tab == name, Aria("current", "page")), Text(v.T("fives."+tab)))
		})),
		El("fives-"+name, Class("stack"), P(Class("lead"), Text(v.T("fives.loading")))),
	))
}

func tool(v *page.Visit, path, icon, label string) Node {
	return A(Class("tool"), Href(path), labelled(v.T(label)), page.Icon(icon))
}

func labelled(label string) Node { return Group{Aria("label", label), Title(label)} }
