// Package tournament serves Swiss tournaments of the Arena: their list, the organiser's form, and the page that everyone follows.
package tournament

import (
	"context"
	"net/http"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Pages are the pages and routes of tournaments.
type Pages struct {
	Tournaments *tournament.Service
	// Remote reports whether the visitor's lobby is another server's, whose tournaments are played on its own site.
	Remote func(*page.Visit) bool
}

// deed is something that a player does to a tournament.
type deed func(ctx context.Context, player, id string) (tournament.View, error)

// Routes adds the pages to the site.
func (p Pages) Routes(rt *page.Router) {
	s := p.Tournaments
	for pattern, handler := range map[string]func(*page.Visit) error{
		"GET /tournaments":                   p.showList,
		"GET /tournaments/new":               func(v *page.Visit) error { return showCreate(v, nil) },
		"POST /tournaments/new":              p.create,
		"GET /tournaments/{id}":              p.follow,
		"GET /tournaments/{id}/results.csv":  p.withView(sendResults),
		"GET /tournaments/{id}/calendar.ics": p.withView(sendCalendar),
		"POST /tournaments/{id}/enter":       p.form(func(*page.Visit) deed { return s.Enter }),
		"POST /tournaments/{id}/withdraw":    p.form(func(*page.Visit) deed { return s.Withdraw }),
		"POST /tournaments/{id}/start":       p.form(func(*page.Visit) deed { return s.Start }),
		"POST /tournaments/{id}/end":         p.form(func(*page.Visit) deed { return s.End }),
		"POST /tournaments/{id}/remove":      p.form(func(v *page.Visit) deed { return p.removal(v.R.PostFormValue("entrant")) }),
	} {
		rt.Handle(pattern, p.here(handler))
	}
	p.jsonRoutes(rt.API("Tournaments"))
}

func (p Pages) here(handler func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if !p.Remote(v) {
			return handler(v)
		}
		return v.Show(frame(v.T("tournament.list"), nil), Div(Class("notice-page"), page.Tiles("swiss"), H1(Text(v.T("tournament.remote"))),
			A(Class("button primary"), Href(v.URL(v.R.URL.Path)), Target("_blank"), Rel("noopener"), Text(v.T("tournament.remote.open")))))
	}
}

func (p Pages) removal(entrant string) deed {
	number, err := strconv.Atoi(entrant)
	if err != nil {
		number = -1
	}
	return func(ctx context.Context, player, id string) (tournament.View, error) {
		return p.Tournaments.Remove(ctx, player, id, number)
	}
}

func (p Pages) withView(handler func(*page.Visit, tournament.View) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		t, err := p.Tournaments.View(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
		if err != nil {
			return err
		}
		return handler(v, t)
	}
}

// form does a deed and goes back to the tournament's page, which gives the reason for any refusal.
func (p Pages) form(choose func(*page.Visit) deed) func(*page.Visit) error {
	return func(v *page.Visit) error {
		id, err := v.R.PathValue("id"), takeName(v)
		if err == nil {
			_, err = choose(v)(v.R.Context(), v.Player.ID, id)
		}
		if page.Refusal(err) != nil {
			return p.withView(func(v *page.Visit, t tournament.View) error { return show(v, t, err) })(v)
		} else if err != nil {
			return err
		}
		return v.Redirect(tournament.Path(id))
	}
}

// takeName keeps the name that a form asks of a player who has none.
func takeName(v *page.Visit) error {
	name, err := account.TidyName(v.R.PostFormValue("name"))
	if err != nil || name == "" {
		return err
	}
	return v.Save(func(p *account.Player) { p.Name = name })
}

func askName(v *page.Visit) Node {
	return If(v.Player.Name == "", Label(Class("field"), Strong(Text(v.T("lobby.name"))),
		Input(Name("name"), Value(v.R.PostFormValue("name")), Required(), MaxLength(strconv.Itoa(account.MaxName)), AutoComplete("nickname"))))
}

func frame(title string, problem error) page.Frame {
	f := page.Frame{Title: title, Studio: true, Styles: []string{"tournament/tournament"}, Script: "tournament/page", Messages: []string{"lobby.script.cop"}}
	if problem != nil {
		f.Status = http.StatusUnprocessableEntity
	}
	return f
}
