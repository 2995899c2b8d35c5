package site

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) about(v *page.Visit) error {
	section := func(id string, more ...Node) Node {
		return Section(Class("panel"), H2(Text(v.T(id+".title"))), P(Text(v.T(id+".text"))), Group(more))
	}
	return v.Show(page.Frame{Title: v.T("about.title")}, Div(Class("prose"),
		H1(Text(v.T("about.title"))),
		P(Class("lead"), Text(v.T("about.lead", "version", a.Version))),
		section("about.disclaimer"),
		section("about.writing"),
		section("about.languages"),
		section("about.privacy"),
		section("about.words",
			Details(Summary(Text(v.T("about.words.notice"))), Pre(Lang("en"), Text(lexicon.Notice())))),
	))
}
