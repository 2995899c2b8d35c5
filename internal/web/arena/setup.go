package arena

import (
	"net/http"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

// levelPicks offers Match me and the plain levels, and any other rung that the visitor last chose. The rest are on the ladder.
func levelPicks(v *page.Visit) []page.Pick {
	all := page.Picks(v, "level.", append([]string{cpu.MatchMe}, plainLevels...)...)
	if l, known := cpu.LevelNamed(v.Player.Settings.Level); known && !slices.Contains(plainLevels, l.Name) {
		all = append(all, page.Pick{Value: l.Name, Label: v.T("level." + l.Name), Note: v.T("leaning." + string(l.Leaning))})
	}
	return all
}

func showSetup(v *page.Visit, problem error) error {
	return showForm(v, "setup", "/arena", problem,
		page.Choice("level", v.T("setup.level"), v.Player.Settings.Level, levelPicks(v)...),
		A(Class("button to-ladder"), Href(ladderPath), page.Icon("chart"), Text(v.T("ladder.see"))),
		ruleform.Format(v), clockChoice(v), ruleform.Variations(v))
}

func clockChoice(v *page.Visit) Node {
	return page.Choice("clock", v.T("setup.clock"), v.Player.Settings.Clock, page.Picks(v, "clock.", string(match.FirstTile), string(match.Studio))...)
}

func showPractice(v *page.Visit, problem error) error {
	alone := page.Pick{Label: v.T("practice.alone"), Note: v.T("practice.alone.note")}
	return showForm(v, "practice", "/arena/practice", problem,
		page.Choice("rounds", v.T("practice.rounds"), "L", page.Picks(v, "practice.", "L", "N", "C", "standard", "missed")...),
		page.Choice("timing", v.T("practice.timing"), "untimed", page.Picks(v, "practice.", "untimed", "timed")...),
		page.Choice("level", v.T("setup.level"), "", append([]page.Pick{alone}, levelPicks(v)...)...),
		ruleform.Variations(v),
	)
}

func showForm(v *page.Visit, id, action string, problem error, fields ...Node) error {
	frame := page.Frame{Title: v.T(id + ".title"), Studio: true, Styles: []string{"arena/setup"}}
	if problem != nil {
		frame.Status = http.StatusUnprocessableEntity
	}
	tab := func(path, label string) Node {
		return A(Href(path), If(path == action, Aria("current", "page")), Text(label))
	}
	return v.Show(frame, Div(Class("setup"),
		H1(Text(v.T("arena.name"))),
		Nav(Class("tabs"), Aria("label", v.T("arena.name")),
			tab("/arena", v.T("setup.title")), tab(pairPath, v.T("pair.title")), tab("/arena/practice", v.T("practice.title")),
			tab("/arena/training", v.T("training.title"))),
		Form(Class("stack"), Method("post"), Action(action), v.Problem(problem), Group(fields),
			Div(Class("launch"), Button(Class("button primary large"), Text(v.T(id+".start"))))),
	))
}
