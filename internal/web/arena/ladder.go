package arena

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

const ladderPath = "/arena/ladder"

func (a Pages) showLadder(v *page.Visit) error {
	beaten, err := a.Archive.RungsBeaten(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	next, heading := nextToBeat(beaten), v.T("ladder.next")
	if beaten[next.Name] != "" {
		heading = v.T("ladder.top")
	}
	frame := page.Frame{Title: v.T("ladder.title"), Studio: true, Styles: []string{"arena/ladder"}}
	return v.Show(frame, Div(Class("ladder"),
		H1(Text(v.T("ladder.title"))),
		rungCard(v, "", heading, next, P(Text(v.T("leaning."+string(next.Leaning)))), challengeButton(v, next)),
		H2(Text(v.T("ladder.progress", "beaten", len(beaten), "total", len(cpu.Levels)))),
		P(Text(v.T("ladder.how", "rounds", arena.LadderRounds))),
		Form(Method("post"), Action(ladderPath), Ol(Map(cpu.Levels, func(l cpu.Level) Node {
			return Li(Button(Name("level"), Value(l.Name), If(l == next, Aria("current", "step")),
				B(Text(strconv.Itoa(cpu.Height(l.Name)+1))), page.Avatar(page.Portrait(l.Name), "rung"),
				Strong(Text(v.T("level."+l.Name))), Small(Text(v.T("leaning."+string(l.Leaning)))),
				If(beaten[l.Name] != "", Span(Class("chip"), page.Icon("tick"), Text(v.T("ladder.beaten")))),
			))
		}))),
	))
}

// nextToBeat is the rung above the highest that has been beaten, or the top one.
func nextToBeat(beaten map[string]string) cpu.Level {
	height := 0
	for level := range beaten {
		height = max(height, cpu.Height(level)+1)
	}
	return cpu.Levels[min(height, len(cpu.Levels)-1)]
}

func rungCard(v *page.Visit, class, heading string, l cpu.Level, content ...Node) Node {
	return Section(Class("rung-card "+class), page.Avatar(page.Portrait(l.Name), "rung"), Div(
		H2(Span(Class("cap"), Text(heading)), Text(" "), Text(v.T("level."+l.Name))),
		Small(Text(v.T("ladder.rung", "number", cpu.Height(l.Name)+1, "total", len(cpu.Levels)))),
	), Group(content))
}

func challengeButton(v *page.Visit, l cpu.Level) Node {
	return page.PostButton(ladderPath, "primary large", Name("level"), Value(l.Name), Text(v.T("ladder.play", "name", v.T("level."+l.Name))))
}

// challengeRung starts a match that can count, in the player's usual format. It leaves their usual opponent as it is.
func (a Pages) challengeRung(v *page.Visit) error {
	level := v.R.PostFormValue("level")
	if why := checkLevel(level); why != nil {
		return showSetup(v, why)
	}
	order, _ := match.ParseOrder(v.Player.Settings.Order)
	if len(order) < arena.LadderRounds {
		order = match.Quick
	}
	id, err := a.create(v, match.Rules{Order: order, Clock: match.ClockStart(v.Player.Settings.Clock)}, level)
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

// climb celebrates the match in which a rung was first beaten, and offers the next. It is nothing for any other.
func (a Pages) climb(v *page.Visit, s stored) (Node, error) {
	rung, known := cpu.LevelNamed(rungIn(s))
	if !known || s.Result().Winner != s.seat {
		return nil, nil
	}
	beaten, err := a.Archive.RungsBeaten(v.R.Context(), v.Player.ID)
	if beaten[rung.Name] != s.log.ID {
		return nil, err
	}
	next := nextToBeat(beaten)
	return rungCard(v, "climbed", v.T("ladder.climbed"), rung,
		If(v.Player.Settings.Remarks, P(Q(Text(v.T("rung."+rung.Name+".lost"))))),
		Div(Class("actions"), If(next != rung, challengeButton(v, next)), A(Class("button"), Href(ladderPath), Text(v.T("ladder.see")))),
	), err
}
