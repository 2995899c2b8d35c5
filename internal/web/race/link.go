package race

import (
	"cmp"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

func linkPath(code string) string { return "/race/links/" + code }

func gameOf(l race.Link) fives.Game { return fives.Game{Word: l.Word, Guesses: l.Script} }

func senderOf(v *page.Visit, l race.Link) string { return cmp.Or(l.Name, v.T("beat.someone")) }

func (p Pages) withLink(handler func(*page.Visit, race.Link) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		l, err := p.Races.Store.RaceLink(v.R.Context(), joincode.Read(v.R.PathValue("code")))
		if err != nil {
			return err
		}
		return handler(v, l)
	}
}

func (p Pages) share(v *page.Visit) error {
	code, err := p.Races.Share(v.R.Context(), v.Player.ID, v.R.PostFormValue("game"))
	if err != nil {
		return err
	}
	return v.Redirect(linkPath(code))
}

// showLink changes nothing and, to anyone but the sender, says nothing of the game, so a link can safely be previewed.
func (p Pages) showLink(v *page.Visit, l race.Link) error {
	f := frame(v)
	f.Title = v.T("race.link.title", "name", senderOf(v, l))
	if l.Sender != v.Player.ID {
		return v.Show(f, Div(Class("notice-page"), page.Tiles("race"), H1(Text(f.Title)), P(Text(v.T("race.pitch"))),
			page.PostButton(linkPath(l.Code), "primary large", Text(v.T("race.link.take")))))
	}
	takers, err := p.Races.Store.RaceTakers(v.R.Context(), l.Code)
	if err != nil {
		return err
	}
	address, local := v.Reach(p.Household.Addresses(), linkPath(l.Code)), v.Owner() && len(p.Household.Addresses()) == 0
	verdicts := map[play.Seat]string{0: "race.link.beat", 1: "race.link.behind", play.Nobody: "race.link.level"}
	return v.Show(f, Div(Class("race-page narrow"),
		Header(H1(Text(v.T("race.link.yours"))), P(Class("lead"), gameLabel(gameOf(l)))),
		Section(Class("panel"), P(Text(v.T("race.link.send"))), If(local, Small(Text(v.T("race.link.local")))),
			El("copy-link", Class("field"), Input(ReadOnly(), Value(address), Aria("label", v.T("lobby.link"))), Button(Class("button"), Text(v.T("lobby.copy")))),
			El("share-button", Data("text", v.T("race.link.line", "score", score(gameOf(l).Attempts()))+"\n"+address),
				Button(Class("button primary"), page.Icon("share"), Text(v.T("fives.share"))), P(Role("status")))),
		Section(Class("panel"), H2(Text(v.T("race.link.takers"))),
			If(len(takers) == 0, P(Text(v.T("race.link.nobody")))),
			If(len(takers) > 0, Ol(Class("takers"), Map(takers, func(t race.Taker) Node {
				return Li(El("bdi", Text(cmp.Or(t.Name, v.T("player.guest")))), Small(Text(v.T(verdicts[t.Winner]))), B(Text(score(solver.Classic.Miss()-t.Points))))
			})))),
		Div(Class("actions"), A(Class("button"), Href("/race"), Text(v.T("race.back"))), page.PostButton(linkPath(l.Code)+"/withdraw", "", Text(v.T("race.link.withdraw")))),
		P(Class("toast"), Role("status")),
	))
}

func (p Pages) take(v *page.Visit, l race.Link) error {
	if err := v.Enrol(); err != nil {
		return err
	}
	id, err := p.Races.Take(v.R.Context(), v.Player.ID, l)
	if err != nil {
		return err
	}
	return v.Redirect(gamePath(id))
}

func (p Pages) withdraw(v *page.Visit, l race.Link) error {
	if err := p.Races.Store.WithdrawRaceLink(v.R.Context(), l.Code, v.Player.ID); err != nil {
		return err
	}
	return v.Redirect("/race")
}
