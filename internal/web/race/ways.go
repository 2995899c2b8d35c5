package race

import (
	"errors"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

const maxOffered = 4

func frame(v *page.Visit) page.Frame {
	return page.Frame{
		Title: v.T("race.name"), Script: "race/pages", Styles: []string{"fives/tiles", "race/lanes", "race/pages"},
		Messages: []string{"race.", "fives.top", "fives.ahead", "fives.estimate", "daily.", "lobby.script."},
		Preview:  page.Preview{Description: v.T("race.pitch"), Picture: preview.Race},
	}
}

func field(name, value string) Node { return Input(Type("hidden"), Name(name), Value(value)) }

func (p Pages) showWays(v *page.Visit) error {
	ctx, player := v.R.Context(), v.Player.ID
	unfinished, err := p.Races.Store.UnfinishedRace(ctx, player)
	games, errGames := p.Races.Linkable(ctx, player, maxOffered)
	links, errLinks := p.Races.Store.RaceLinks(ctx, player)
	if err := errors.Join(err, errGames, errLinks); err != nil {
		return err
	}
	way := func(icon, id string, content ...Node) Node {
		return Section(Class("panel"), H2(page.Icon(icon), Text(v.T("race.way."+id))), P(Text(v.T("race.way."+id+".note"))), Group(content))
	}
	challenge := func(audience api.Audience, class, label string) Node {
		return Form(Method("post"), Action("/lobby/challenge"), field("game", race.Name), field("rated", "usual"), field("audience", string(audience)), Button(Class("button "+class), Text(label)))
	}
	return v.Show(frame(v), Div(Class("race-page"),
		Header(H1(Text(v.T("race.name"))), P(Class("lead"), Text(v.T("race.pitch"))), El("race-standing")),
		If(unfinished != "", A(Class("button primary"), Href(gamePath(unfinished)), Text(v.T("race.resume")))),
		Div(Class("race-ways"),
			way("people", "person", challenge(api.Nearest, "primary large", v.T("lobby.now")), Div(Class("actions"),
				challenge(api.ByCode, "", v.T("race.invite")), A(Class("button"), Href("/lobby/create?game="+race.Name), Text(v.T("lobby.post"))))),
			way("computer", "computer", Form(Class("actions"), Method("post"), Action("/race"), Map(race.Levels, func(level string) Node {
				return Button(Class("button"), Name("level"), Value(level), Text(v.T("level."+level)))
			}))),
			way("grid", "room", Div(Class("actions"),
				A(Class("button"), Href("/rooms/new?game="+race.Name), Text(v.T("room.new"))), A(Class("button"), Href("/rooms"), Text(v.T("race.join-room"))))),
			way("share", "link", linkChoices(v, games, links)),
		)))
}

// linkChoices leads to the player's links, and offers to make one of each game that has none.
func linkChoices(v *page.Visit, games []fives.Game, links []race.Link) Node {
	games = slices.DeleteFunc(games, func(g fives.Game) bool {
		return slices.ContainsFunc(links, func(l race.Link) bool { return l.Source == g.ID })
	})
	if len(games)+len(links) == 0 {
		return Small(Text(v.T("race.link.none")))
	}
	return Div(Class("actions"),
		Map(games, func(g fives.Game) Node {
			return page.PostButton("/race/links", "", Name("game"), Value(g.ID), gameLabel(g))
		}),
		Map(links, func(l race.Link) Node {
			return A(Class("button"), Href(linkPath(l.Code)), page.Icon("share"), gameLabel(gameOf(l)))
		}))
}

func gameLabel(g fives.Game) Node {
	return Group{Span(Class("word"), page.Verbatim(), Text(g.Word)), Text(" " + score(g.Attempts()))}
}

// score writes attempts as a share line does.
func score(attempts int) string {
	allowed := solver.Classic.Attempts()
	if attempts > allowed {
		return "X/" + strconv.Itoa(allowed)
	}
	return strconv.Itoa(attempts) + "/" + strconv.Itoa(allowed)
}
