package wordlist

import (
	"cmp"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// removedNotice is the id of a notice that shows, and takes the focus, only when the address points to it.
const removedNotice = "removed"

func (a Pages) show(v *page.Visit) error {
	q := queryOf(v)
	shown, err := a.Lists.Page(v.R.Context(), v.Player.ID, q.Filter, q.page)
	if err != nil {
		return err
	}
	q.page = shown.Number
	var content Node
	switch {
	case shown.Total > 0:
		content = Group{filters(v, q), results(v, q, shown)}
	case q.Filter != wordlist.Filter{}:
		content = Group{filters(v, q), noMatch(v)}
	default:
		content = noWords(v)
	}
	frame := page.Frame{
		Title: v.T("wordlist.title"), Styles: []string{"card", "meaning", "pager", "wordlist/list"}, Script: "wordlist/cards", Messages: []string{"card.", "meaning."},
	}
	return v.Show(frame, Div(Class("prose word-list"),
		H1(Text(frame.Title)),
		P(ID(removedNotice), Class("success"), TabIndex("-1"), Text(v.T("wordlist.removed"))),
		content))
}

func filters(v *page.Visit, q query) Node {
	tab := func(game wordlist.Game) Node {
		to := query{Filter: wordlist.Filter{Search: q.Search, Game: game}}
		return A(Href(to.at("/words").String()), If(game == q.Game, Aria("current", "page")),
			Text(v.T("wordlist.game."+cmp.Or(string(game), "all"))))
	}
	return Group{
		Form(Class("field"), Role("search"), Action("/words"),
			Input(Type("search"), Name("search"), Value(q.Search), AutoComplete("off"),
				Aria("label", v.T("wordlist.search.label")), Placeholder(v.T("wordlist.search.label"))),
			If(q.Game != "", Input(Type("hidden"), Name("game"), Value(string(q.Game)))),
			Button(Class("button primary"), Text(v.T("wordlist.search")))),
		Nav(Class("tabs"), Aria("label", v.T("wordlist.games")), tab(""), Map(wordlist.Games, tab)),
	}
}

func results(v *page.Visit, q query, shown wordlist.Page) Node {
	return Group{
		Div(Class("actions count"),
			P(Text(v.T("wordlist.count", "count", shown.Total))),
			A(Class("button"), Href(query{Filter: q.Filter}.at("/words.csv").String()), Download(""),
				page.Icon("download"), Text(v.T("wordlist.download")))),
		Ul(Class("panel entries"), Map(shown.Entries, func(e wordlist.Entry) Node { return entry(v, q, e) })),
		v.Pager(shown.Number, shown.Pages, func(number int) string { return query{q.Filter, number}.at("/words").String() }),
	}
}

func noMatch(v *page.Visit) Node {
	return Section(Class("panel nothing"),
		H2(Text(v.T("wordlist.no-match"))), P(Text(v.T("wordlist.no-match.note"))),
		A(Class("button"), Href("/words"), Text(v.T("wordlist.show-all"))))
}

func noWords(v *page.Visit) Node {
	return Section(Class("panel nothing"),
		page.Tiles("words"), H2(Text(v.T("wordlist.empty"))), P(Text(v.T("wordlist.empty.note"))),
		Div(Class("actions"), Map(wordlist.Games, func(game wordlist.Game) Node {
			return A(Class("button primary"), Href("/"+string(game)), Text(v.T("wordlist.play."+string(game))))
		})))
}
