package arena

import (
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

// showMatch serves the match screen while a match goes on, and its review afterward.
func (a Pages) showMatch(v *page.Visit, s stored) error {
	tellNamesakesApart(v, s)
	if rules := s.log.Rules; s.Result() != nil {
		if rules.Daily != "" && rules.Link == "" && !v.R.Form.Has("review") {
			return v.Redirect(dailyPath(rules))
		}
		return a.showReview(v, s)
	}
	var pods [2]Node
	for seat := range pods {
		var err error
		if pods[seat], err = a.pod(v, s, play.Seat(seat)); err != nil {
			return err
		}
	}
	frame := page.Frame{
		Title: v.T("arena.name"), Studio: true, Board: true, Script: "arena/solo-match",
		Styles:   []string{"card", "meaning", "arena/stage", "arena/sidebar", "arena/desk", "arena/boards", "arena/numbers", "arena/reveal", "arena/staging", "arena/coach"},
		Messages: []string{"match.", "kind.", "card.", "coach.", "meaning.", "reason.move.", "reason.word.", "reason.sum.", "reason.conundrum.", "reason.chat.", "watch.", "rules."},
	}
	if rung := rungIn(s); rung != "" {
		frame.Messages = append(frame.Messages, "remark.", "rung."+rung+".")
	}
	if s.log.Shared() {
		frame.Script, frame.Styles = "arena/pair-match", append(frame.Styles, "arena/pair")
	}
	people, stop := s.log.BetweenPeople(), tool("stop", v.T("match.pause"), page.Icon("pause"))
	if people {
		frame.Script, stop = "arena/people-match", tool("stop", v.T("match.resign"), page.Icon("flag"))
	}
	return v.Show(frame, El("arena-match", Data("id", s.log.ID), If(people, Data("people", "")),
		Main(Class("stage"),
			Header(Class("bar"),
				A(Class("tool"), Href("/"), Aria("label", v.T("match.home")), Title(v.T("match.home")), page.Icon("home")),
				H1(Text(v.T("arena.name"))),
				tool("mute", v.T("match.mute"), Aria("pressed", strconv.FormatBool(v.Player.Settings.Sound.Muted)), page.Icon("sound"), page.Icon("muted")),
				stop,
				tool("rounds", v.T("match.rounds"), Aria("controls", "sidebar"), page.Icon("list")),
			),
			Div(Class("desk"), pods[match.Champion], El("round-clock"), pods[match.Challenger]),
			H2(Class("caption")),
			Div(Class("board")),
			P(Class("toast"), Role("alert")),
		),
		Aside(ID("sidebar"), Aria("label", v.T("match.rounds"))),
	), Iff(people || !atOpeningLetters(s), func() Node { return page.Modules("arena/later-kinds") }))
}

// atOpeningLetters reports whether the match has got no further than a first round of letters, during which
// its screen can fetch the other kinds. A match between people does not leave that to chance, as it cannot pause.
func atOpeningLetters(s stored) bool {
	number, _ := s.Moment()
	return number <= 1 && strings.HasPrefix(string(s.log.Rules.Order), string(letters.Code))
}

// tellNamesakesApart marks the visitor's name, wherever the page shows it, if the opponent has the same one.
func tellNamesakesApart(v *page.Visit, s stored) {
	if len(s.faces) == 2 && !s.log.Shared() && strings.EqualFold(s.faces[0].name, s.faces[1].name) {
		s.faces[s.seat].name = v.T("match.namesake", "name", s.faces[s.seat].name)
	}
}

func tool(action, label string, content ...Node) Node {
	return Button(Class("tool"), Data("action", action), Aria("label", label), Title(label), Group(content))
}

// pod shows a seat. In Practice alone, the empty seat's pod counts the points that were on offer.
func (a Pages) pod(v *page.Visit, s stored, seat play.Seat) (Node, error) {
	f, role := face{name: v.T("match.available"), avatar: "target", colour: "gold"}, v.T("practice.title")
	if int(seat) < len(s.faces) {
		f, role = s.faces[seat], v.T([]string{"seat.champion", "seat.challenger"}[seat])
	}
	switch rules := s.log.Rules; {
	case rules.Daily != "":
		role = v.T("dailyarena.name")
	case rules.Link != "":
		role = v.T("beat.name")
	}
	points, err := a.shownRating(v, s, f)
	if points > 0 {
		f.level = v.T("seat.rating", "rating", points)
	}
	if f.level != "" {
		role = v.T("seat.level", "seat", role, "level", f.level)
	}
	you := v.T("player.you")
	return El("score-pod", Data("seat", strconv.Itoa(int(seat))), If(s.log.BetweenPeople() && seat != s.seat, Data("opponent", f.player)),
		If(seat != s.seat && rungIn(s) != "", Data("rung", rungIn(s))),
		page.Avatar(f.avatar, f.colour), Strong(Class("name"), Text(f.name)), Small(Class("role cap"), Text(role)),
		If(seat == s.seat && s.log.BetweenPeople() && f.name != you, Span(Class("you chip"), Text(you)))), err
}
