// Package dailyarena serves the Daily Arena's own pages: a day, its result and the archive. The match is played on the Arena's screen.
package dailyarena

import (
	"cmp"
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/daily"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

// Path is today's Daily Arena. Any other day's is beneath it, by date.
const Path = "/arena/daily"

// Pages are the Daily Arena's pages.
type Pages struct{ Service *daily.Service }

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET "+Path, OfferingAGame(a.showDay))
	rt.Handle("GET "+Path+"/{date}", OfferingAGame(a.showDay))
	rt.Handle("GET "+Path+"/archive", showArchive)
	rt.Handle("POST "+Path, OfferingAGame(a.play))
	a.jsonRoutes(rt.API("Arena"))
}

// Enter makes a guest of the visitor if need be, and returns them as an entrant.
func Enter(v *page.Visit) (daily.Entrant, error) {
	err := v.Enrol()
	return daily.Entrant{Player: v.Player.ID, Spelling: v.Player.Settings.Spelling, Source: calendar.SourceOf(v.Address())}, err
}

// Begin returns the id of the visitor's match for a date, which is new unless they have begun it.
func (a Pages) Begin(v *page.Visit, date string) (string, error) {
	entrant, err := Enter(v)
	if err != nil {
		return "", err
	}
	return a.Service.Begin(v.R.Context(), entrant, date, daily.Rival{})
}

func (a Pages) play(v *page.Visit) error {
	id, err := a.Begin(v, cmp.Or(v.R.PostFormValue("date"), a.Service.Today().String()))
	if err != nil {
		return err
	}
	return v.Redirect("/arena/matches/" + id)
}

// OfferingAGame answers a handler's refusal with a page that gives its cause, and today's Daily Arena to play instead.
func OfferingAGame(handler func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		err := handler(v)
		why := page.Refusal(err)
		if why == nil {
			return err
		}
		f := frame(v, v.T("refused.title"))
		if f.Status = http.StatusUnprocessableEntity; strings.HasSuffix(why.Code, ".missing") {
			f.Status = http.StatusNotFound
		}
		return v.Show(f, Div(Class("notice-page"),
			page.Tiles("oops"), H1(Text(f.Title)), P(Text(v.Explain(why))),
			playButton("", "primary large", Text(v.T("dailyarena.play.today"))), A(Href("/"), Text(v.T("refused.home")))))
	}
}

// playButton begins a date's Daily Arena. With no date, a script gives it the device's own.
func playButton(date, class string, label ...Node) Node {
	return page.PostButton(Path, class, Name("date"), Value(date), If(date == "", Data("today", "")), Group(label))
}

func frame(v *page.Visit, title string) page.Frame {
	return page.Frame{
		Title: title, Studio: true, Styles: []string{"daily", "sharing", "dailyarena/result"},
		Script: "dailyarena/pages", Messages: []string{"review.points", "daily.", "today.", "lobby.daily."},
		Preview: page.Preview{Description: v.T("dailyarena.pitch"), Picture: preview.DailyArena},
	}
}

func showArchive(v *page.Visit) error {
	return v.Show(frame(v, v.T("dailyarena.archive")), Div(Class("scoresheet"),
		Header(P(Class("cap"), Text(v.T("dailyarena.name"))), H1(Text(v.T("dailyarena.archive"))), P(Text(v.T("dailyarena.archive.lead")))),
		El("daily-arena-archive", Class("panel")),
		Div(Class("actions"), A(Class("button primary"), Href(Path), Text(v.T("dailyarena.today")))),
	))
}
