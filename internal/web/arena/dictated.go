package arena

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Daily is the Daily Arena.
type Daily interface {
	// Begin returns the id of the visitor's match for a date, which is new unless they have begun it.
	Begin(v *page.Visit, date string) (string, error)
}

// Links are those of Beat my game.
type Links interface {
	// Share leads the visitor to the link to their part in a finished match.
	Share(v *page.Visit, matchID string, m *match.Match, seat play.Seat) error
	Sender(v *page.Visit, code string) (account.Player, error)
}

// oneTry reports whether a match is a Daily Arena or the taking of a link, neither of which can be played again.
func oneTry(r match.Rules) bool { return r.Daily != "" || r.Link != "" }

func dailyPath(r match.Rules) string { return "/arena/daily/" + r.Daily }

func (a Pages) share(v *page.Visit, s stored) error {
	return a.Links.Share(v, s.log.ID, s.Match, s.seat)
}

func (a Pages) senderFace(v *page.Visit, code string) (face, error) {
	p, err := a.Links.Sender(v, code)
	return face{name: p.Name, avatar: p.Avatar, colour: p.Colour, level: v.T("beat.recorded")}, err
}

// afterOneTry leads from a review to where the try is compared with others.
func afterOneTry(v *page.Visit, r match.Rules) Node {
	return Group{
		If(r.Link != "", A(Class("button primary large"), Href("/beat/"+r.Link), Text(v.T("beat.compare")))),
		If(r.Daily != "", A(Class("button"), Href(dailyPath(r)), page.Icon("chart"), Text(v.T("dailyarena.result")))),
	}
}
