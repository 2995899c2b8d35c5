package dailyarena

import (
	"cmp"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

// showDay changes nothing, so a link to a day can safely be previewed. With no date, its script moves on to the device's day if that differs.
func (a Pages) showDay(v *page.Visit) error {
	date := v.R.PathValue("date")
	day, err := a.Service.Day(cmp.Or(date, a.Service.Today().String()))
	if err != nil {
		return err
	}
	s, err := a.standing(v, day)
	if err != nil {
		return err
	}
	title, content := v.T("dailyarena.number", "number", int(day)), invitation
	if s.Finished {
		content = result
	}
	f := frame(v, title)
	if date == "" {
		f.Preview.Title = v.T("dailyarena.name")
	}
	return v.Show(f, Div(Class("scoresheet"), If(date == "", Data("assumed-day", strconv.Itoa(int(day)))),
		content(v, s, title),
		Div(Class("actions"), A(Class("button"), Href(Path+"/archive"), page.Icon("calendar"), Text(v.T("dailyarena.archive"))))))
}

func invitation(v *page.Visit, s standing, title string) Node {
	label := v.T("dailyarena.play")
	if s.Match != "" {
		label = v.T("dailyarena.resume")
	}
	return Header(
		page.Tiles("daily"), H1(Text(title)), P(Text(v.T("dailyarena.pitch"))),
		playButton(s.Day.String(), "primary large", Text(label)),
		P(Small(Text(v.T("dailyarena.terms")))), streak(v, s))
}

func streak(v *page.Visit, s standing) Node {
	return If(s.streak.Longest > 0, Span(Class("chip"), Text(v.T("dailyarena.streak", "days", s.streak.Current, "best", s.streak.Longest))))
}
