package arena

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	historyPath = "/arena/history"
	historyPage = 20
	everyMatch  = math.MaxInt32
)

// The values of the history's two filters.
var (
	historyKinds   = []string{"person", "rated", "computer", "pair", "daily", "link", "practice"}
	historyResults = []string{"unfinished", "won", "drew", "lost"}
)

// showHistory takes an unknown filter as none, and a page out of range as the nearest.
func (a Pages) showHistory(v *page.Visit) error {
	chosen := func(name string, offered []string) string {
		if value := v.R.FormValue(name); slices.Contains(offered, value) {
			return value
		}
		return ""
	}
	filter := arena.Filter{Kind: chosen("kind", historyKinds), Outcome: chosen("result", historyResults)}
	found, err := a.search(v, filter)
	if err != nil {
		return err
	}
	asked, _ := strconv.Atoi(v.R.FormValue("page"))
	pages := (found.total() + historyPage - 1) / historyPage
	number := max(min(asked, pages), 1)
	shown, err := a.stretch(v, found, (number-1)*historyPage, min(number*historyPage, found.total()))
	if err != nil {
		return err
	}
	rows, err := a.rows(v, shown)
	if err != nil {
		return err
	}
	list := Ul(Class("panel"), rows)
	if found.total() == 0 && filter == (arena.Filter{}) {
		list = P(Class("panel empty"), Text(v.T("home.recent.none")))
	} else if found.total() == 0 {
		list = P(Class("panel empty"), Text(v.T("history.none")))
	}
	return v.Show(page.Frame{Title: v.T("history.title"), Styles: []string{"home", "pager", "arena/history"}}, Div(Class("history stack"),
		H1(Text(v.T("history.title"))),
		Form(Role("search"), Action(historyPath),
			historyChoice(v, "kind", filter.Kind, historyKinds), historyChoice(v, "result", filter.Outcome, historyResults),
			Button(Class("button primary"), Text(v.T("history.show")))),
		If(found.total() > 0, P(Text(v.T("history.count", "count", found.total())))),
		Div(Class("recent"), list),
		v.Pager(number, pages, func(number int) string {
			return historyPath + "?" + url.Values{"kind": {filter.Kind}, "result": {filter.Outcome}, "page": {strconv.Itoa(number)}}.Encode()
		}),
	))
}

func historyChoice(v *page.Visit, name, chosen string, values []string) Node {
	return Div(Class("field"), Label(For(name), Text(v.T("history."+name))),
		Select(ID(name), Name(name), Map(append([]string{""}, values...), func(value string) Node {
			return Option(Value(value), If(value == chosen, Selected()), Text(v.T("history."+name+"."+cmp.Or(value, "any"))))
		})))
}
