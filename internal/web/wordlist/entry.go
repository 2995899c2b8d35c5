package wordlist

import (
	"encoding/json"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// games has each game's symbol, and the address that an entry's Ref completes.
var games = map[wordlist.Game]struct{ icon, colour, path string }{
	wordlist.Arena:   {"timer", "sky", "/arena/matches/"},
	wordlist.Fives:   {"grid", "mint", "/fives/games/"},
	wordlist.Cryptic: {"bulb", "gold", "/cryptic#"},
}

func entry(v *page.Visit, q query, e wordlist.Entry) Node {
	game, remove := games[e.Game], v.T("wordlist.remove", "word", e.Word)
	return Li(
		page.Avatar(game.icon, game.colour),
		H2(page.Word(e.Word)),
		Div(
			If(e.Definition != "", P(Lang("en"), Text(e.Definition))),
			If(e.Clue != "", P(Class("clue"), page.Verbatim(), Text(e.Clue))),
			Small(
				A(Href(game.path+e.Ref), Text(v.T("wordlist.source."+string(e.Source), "number", e.Number))), Text(" · "),
				Time(DateTime(e.Met.UTC().Format(time.RFC3339)), Text(v.Ago(e.Met)))),
			Iff(e.Card != nil, func() Node { return card(v, e.Card) }),
		),
		Form(Method("post"), Action(q.at("/words/remove").String()),
			Input(Type("hidden"), Name("game"), Value(string(e.Game))),
			Button(Class("tool"), Name("word"), Value(e.Word), Title(remove), Aria("label", remove), page.Icon("cross"))),
	)
}

// card carries a word's card for the script, which draws it when it is opened.
func card(v *page.Visit, c *glossary.Card) Node {
	data, _ := json.Marshal(c) // a card is only text
	return Details(Data("card", string(data)), Summary(Text(v.T("wordlist.card"))))
}
