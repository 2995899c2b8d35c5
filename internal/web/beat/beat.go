// Package beat serves the page of a Beat my game link, to its sender and to its takers.
package beat

import (
	"cmp"
	"context"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/beat"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/dailyarena"
	"github.com/wordhall/wordhall/internal/web/page"
)

const maxNotes = 3

// Archive keeps matches.
type Archive interface {
	MatchLog(ctx context.Context, id string) (match.Log, error)
}

// Pages are the pages of links.
type Pages struct {
	Links    beat.Service
	Archive  Archive
	Register *account.Register
	Packs    *packs.Collection
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /beat/{code...}", a.withLink(a.show))
	rt.Handle("POST /beat/{code}", a.withLink(a.take))
	rt.Handle("POST /beat/{code}/withdraw", a.withLink(a.withdraw))
	rt.Fill(page.TopOfHome, a.notes)
}

// Path returns a link's address on the site.
func Path(code string) string { return "/beat/" + code }

func (a Pages) withLink(handler func(*page.Visit, beat.Link) error) func(*page.Visit) error {
	return dailyarena.OfferingAGame(func(v *page.Visit) error {
		l, err := a.Links.Link(v.R.Context(), joincode.Read(v.R.PathValue("code")), v.Player.ID)
		if err != nil {
			return err
		}
		return handler(v, l)
	})
}

// Share leads the visitor to the link to their part in a finished match.
func (a Pages) Share(v *page.Visit, matchID string, m *match.Match, seat play.Seat) error {
	code, err := a.Links.Share(v.R.Context(), v.Player.ID, matchID, m, seat)
	if err != nil {
		return err
	}
	return v.Redirect(Path(code))
}

// Sender returns who sent a link, named so that they can be shown. They have no ID once the link has gone.
func (a Pages) Sender(v *page.Visit, code string) (account.Player, error) {
	l, err := a.Links.Link(v.R.Context(), code, v.Player.ID)
	if err != nil && page.Refusal(err) == nil {
		return account.Player{}, err
	}
	p, err := a.Register.Player(v.R.Context(), l.Sender)
	p.Name = cmp.Or(p.Name, v.T("beat.someone"))
	return p, err
}

func (a Pages) take(v *page.Visit, l beat.Link) error {
	entrant, err := dailyarena.Enter(v)
	if err != nil {
		return err
	}
	// A pack that has been removed gives way to the built-in words.
	pack, err := a.Packs.Find(v.R.Context(), l.Rules.Pack)
	if err != nil && page.Refusal(err) == nil {
		return err
	}
	l.Rules.Pack = pack.Name
	taker, err := a.Links.Take(v.R.Context(), l, entrant)
	switch {
	case err != nil:
		return err
	case taker.Finished:
		return v.Redirect(Path(l.Code))
	}
	return v.Redirect("/arena/matches/" + taker.Match)
}

func (a Pages) withdraw(v *page.Visit, l beat.Link) error {
	if err := a.Links.WithdrawLink(v.R.Context(), l.Code, v.Player.ID); err != nil {
		return err
	}
	return v.Show(frame(v), Div(Class("notice-page"), page.Tiles("gone"), H1(Text(v.T("beat.withdrawn"))),
		A(Class("button primary"), Href("/"), Text(v.T("refused.home")))))
}

// notes tells a sender who has played their games since they last looked. Home is whole without it, so a failure shows nothing.
func (a Pages) notes(v *page.Visit) Node {
	takers, _ := a.Links.NewTakers(v.R.Context(), v.Player.ID, maxNotes)
	return Map(takers, func(t beat.Taker) Node {
		return Div(Class("panel notice"),
			P(Text(v.T("beat.note", "name", nameOf(v, t), "theirs", t.Score, "yours", t.Against))),
			A(Class("button"), Href(comparisonPath(t)), Text(v.T("beat.compare"))))
	})
}

func nameOf(v *page.Visit, t beat.Taker) string {
	if t.Player == v.Player.ID {
		return v.T("player.you")
	}
	return cmp.Or(t.Name, v.T("player.guest"))
}

func comparisonPath(t beat.Taker) string { return Path(t.Link) + "?with=" + t.Player + "#games" }
