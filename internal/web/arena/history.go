package arena

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/uplink"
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

// historyFilter narrows nothing by a field that is empty.
type historyFilter struct{ kind, result string }

func (f historyFilter) holds(l listed) bool {
	result := stateOf(l.Listing)
	if result == "resigned" || result == "forfeited" {
		result = "lost"
	}
	return (f.kind == "" || f.kind == kindOf(l.Listing) || f.kind == "rated" && l.Options.Rated) && (f.result == "" || f.result == result)
}

func (f historyFilter) address(number int) string {
	return historyPath + "?" + url.Values{"kind": {f.kind}, "result": {f.result}, "page": {strconv.Itoa(number)}}.Encode()
}

// history lists the visitor's matches that the filter holds: the unfinished ones first, and otherwise the newest.
func (a Pages) history(v *page.Visit, filter historyFilter) ([]listed, error) {
	var underway []uplink.Match
	if v.Owner() {
		underway = a.Server.Underway(v.R.Context(), v.Player.ID)
	}
	all, err := a.latest(v, everyMatch, underway...)
	var unfinished, finished []listed
	for _, l := range all {
		switch {
		case !filter.holds(l):
		case l.Result.Ending == "":
			unfinished = append(unfinished, l)
		default:
			finished = append(finished, l)
		}
	}
	return append(unfinished, finished...), err
}

// showHistory takes an unknown filter as none, and a page out of range as the nearest.
func (a Pages) showHistory(v *page.Visit) error {
	chosen := func(name string, offered []string) string {
		if value := v.R.FormValue(name); slices.Contains(offered, value) {
			return value
		}
		return ""
	}
	filter := historyFilter{chosen("kind", historyKinds), chosen("result", historyResults)}
	found, err := a.history(v, filter)
	if err != nil {
		return err
	}
	asked, _ := strconv.Atoi(v.R.FormValue("page"))
	pages := (len(found) + historyPage - 1) / historyPage
	number := max(min(asked, pages), 1)
	rows, err := a.rows(v, found[(number-1)*historyPage:min(number*historyPage, len(found))])
	if err != nil {
		return err
	}
	list := Ul(Class("panel"), rows)
	if len(found) == 0 && filter == (historyFilter{}) {
		list = P(Class("panel empty"), Text(v.T("home.recent.none")))
	} else if len(found) == 0 {
		list = P(Class("panel empty"), Text(v.T("history.none")))
	}
	return v.Show(page.Frame{Title: v.T("history.title"), Styles: []string{"home", "pager", "arena/history"}}, Div(Class("history stack"),
		H1(Text(v.T("history.title"))),
		Form(Role("search"), Action(historyPath),
			historyChoice(v, "kind", filter.kind, historyKinds), historyChoice(v, "result", filter.result, historyResults),
			Button(Class("button primary"), Text(v.T("history.show")))),
		If(len(found) > 0, P(Text(v.T("history.count", "count", len(found))))),
		Div(Class("recent"), list),
		v.Pager(number, pages, filter.address),
	))
}

func historyChoice(v *page.Visit, name, chosen string, values []string) Node {
	return Div(Class("field"), Label(For(name), Text(v.T("history."+name))),
		Select(ID(name), Name(name), Map(append([]string{""}, values...), func(value string) Node {
			return Option(Value(value), If(value == chosen, Selected()), Text(v.T("history."+name+"."+cmp.Or(value, "any"))))
		})))
}
