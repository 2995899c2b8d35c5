package tournament

import (
	"cmp"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

func (p Pages) showList(v *page.Visit) error {
	listing, err := p.Tournaments.List(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	return v.Show(frame(v.T("tournament.list"), nil), Div(Class("tournament narrow stack"),
		H1(Text(v.T("tournament.list"))),
		P(Text(v.T("tournament.lead", "min", tournament.MinPlayers, "max", tournament.MaxPlayers))),
		A(Class("button primary large"), Href("/tournaments/new"), Text(v.T("tournament.new"))),
		Map(listing.Tournaments, func(t tournament.Summary) Node {
			return A(Class("panel listed"), Href(tournament.Path(t.ID)), H2(bdi(titleOf(v, t))), P(progress(v, t)), facts(v, t))
		}),
	))
}

// bdi keeps a name in a right-to-left script from reordering what stands beside it.
func bdi(text string) Node { return El("bdi", Text(text)) }

func titleOf(v *page.Visit, t tournament.Summary) string {
	return cmp.Or(t.Title, v.T("tournament.name"))
}

// progress says when a tournament starts, or how far it has got. The page's script puts a time in the device's zone.
func progress(v *page.Visit, t tournament.Summary) Node {
	if t.Status == tournament.Open && t.Starts != nil {
		return Group{Text(v.T("tournament.starts") + " "), Time(DateTime(t.Starts.Format(time.RFC3339)), Text(t.Starts.Format("2006-01-02 15:04 MST")))}
	}
	return Text(v.T("tournament.status."+string(t.Status), "round", t.Round, "rounds", t.Rounds))
}

func facts(v *page.Visit, t tournament.Summary) Node {
	rules := arena.RulesOf(t.Options)
	return Div(Class("facts"), Map(ruleform.AllFacts(v, rules), func(fact string) Node { return Span(Class("chip"), Text(fact)) }))
}
