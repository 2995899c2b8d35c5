package race

import (
	"cmp"
	"errors"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

// The styles and messages of the race's board, wherever it is shown.
var (
	Styles   = []string{"daily", "fives/tiles", "fives/board", "race/lanes", "race/table"}
	Messages = []string{"race.", "fives.", "daily.", "card.", "match.", "player.", "reason.move.", "reason.fives.", "reason.race."}
)

// screen is what differs between one race's page and another's.
type screen struct {
	id, caption string
	names       [2]string
	// marks are attributes for the script, and onward is what the end offers.
	marks, onward Node
}

// showMatch is a race between people, to one of them or to a watcher.
func (p Pages) showMatch(v *page.Visit) error {
	f, err := p.Server(v).Fixture(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	if err != nil {
		return err
	} else if f.Game != race.Name || len(f.Sides) != len(screen{}.names) {
		return play.ErrNoMatch
	}
	rated := race.RulesOf(f.Options).Rated
	s := screen{id: f.ID, caption: v.T("gallery.title"), marks: Data("watching", ""), onward: A(Class("button"), Href("/lobby"), Text(v.T("lobby.back")))}
	for seat, side := range f.Sides {
		s.names[seat] = cmp.Or(side.Player.Name, v.T("player.gone"))
	}
	if f.Seat != nil {
		again := func(action, class, label string) Node {
			return page.PostButton(action, class, Name("match"), Value(f.ID), Text(v.T(label)))
		}
		s.caption, s.marks = v.T("lobby.rated."+strconv.FormatBool(rated)), Group{Data("people", ""), If(rated, Data("rated", ""))}
		// A link is made from this program's own copy of a race, which one on an app's server does not have.
		_, err := p.Races.Duel(v.R.Context(), v.Player.ID, f.ID)
		s.onward = Group{again("/lobby/rematch", "primary", "race.rematch"), again("/lobby/again", "", "race.another"), If(err == nil, linkButton(v, f.ID))}
	}
	return s.show(v)
}

// showScripted is a race against the computer or a link.
func (p Pages) showScripted(v *page.Visit) error {
	id := v.R.PathValue("id")
	d, err := p.Races.Duel(v.R.Context(), v.Player.ID, id)
	if err != nil {
		return err
	}
	s := screen{id: id}
	switch level := d.Contestants()[1].Level; level {
	case "":
		return v.Redirect("/race/matches/" + id)
	case race.Recorded:
		l, err := p.Races.Store.RaceLink(v.R.Context(), d.Rules().Link)
		if err != nil && !errors.Is(err, race.ErrNoLink) {
			return err
		}
		s.names[1], s.caption = senderOf(v, l), v.T("race.recorded")
		s.onward = A(Class("button primary"), Href("/race"), Text(v.T("race.again")))
	default:
		s.names[1], s.caption = v.T("player.computer"), v.T("player.computer")+" · "+v.T("level."+level)
		s.onward = page.PostButton("/race", "primary", Name("level"), Value(level), Text(v.T("race.again")))
	}
	s.onward = Group{s.onward, linkButton(v, id)}
	return s.show(v)
}

func linkButton(v *page.Visit, id string) Node {
	return page.PostButton("/race/links", "makes-link", Name("game"), Value(id), Text(v.T("race.link.make")))
}

func (s screen) show(v *page.Visit) error {
	f := frame(v)
	f.Board, f.Script = true, "race/race-match"
	f.Styles = append([]string{"site", "card", "fives/charts", "fives/result", "race/result"}, Styles...)
	f.Messages = append([]string{"watch.", "reason.match.", "reason.gallery.", "reason.server."}, Messages...)
	labelled := func(id string) Node { return Group{Class("tool"), Aria("label", v.T(id)), Title(v.T(id))} }
	return v.Show(f, El("race-match", Class("fives"), Data("id", s.id), Data("first", s.names[0]), Data("second", s.names[1]), s.marks,
		Header(Class("bar"),
			A(labelled("race.back"), Href("/race"), page.Icon("back")), Div(H1(Text(f.Title)), P(Class("cap"), Text(s.caption))),
			Button(labelled("match.resign"), Data("action", "resign"), Attr("hidden"), page.Icon("flag")),
			P(Class("toast"), Role("alert"))),
		Main(),
		Template(Class("onward"), s.onward),
	))
}
