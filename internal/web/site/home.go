package site

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) home(v *page.Visit) error {
	var posters, recent Group
	for _, game := range a.Games {
		poster, err := game.Poster(v)
		if err != nil {
			return err
		}
		list, err := game.Recent(v)
		if err != nil {
			return err
		}
		posters, recent = append(posters, poster), append(recent, list)
	}
	frame := page.Frame{
		Title: v.T("site.tagline"), Styles: []string{"home", "today", "sharing", "dailyarena/poster", "fives/tiles", "fives/poster", "cryptic/poster"},
		Script: "home", Messages: []string{"poster.", "today.", "daily.cop", "lobby.daily."}, Preview: page.Preview{Title: v.T("site.name")},
	}
	return v.Show(frame,
		H1(Class("unseen"), Text(v.T("site.name"))), v.Slot(page.TopOfHome), today(v), Div(Class("posters"), posters), wordList(v), recent)
}

func wordList(v *page.Visit) Node {
	return Section(Class("panel notice your-words"),
		Div(H2(Text(v.T("wordlist.title"))), P(Text(v.T("wordlist.pitch")))),
		A(Class("button"), Href("/words"), page.Icon("book"), Text(v.T("wordlist.open"))))
}

func (a Pages) howToPlay(v *page.Visit) error {
	return v.Show(page.Frame{Title: v.T("help.title")},
		Div(Class("prose"), H1(Text(v.T("help.title"))), Map(a.Games, func(g Game) Node { return g.Rules(v) })))
}
