package page

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Pager leads from one page of a list, newest first, to its neighbours. It is nothing for a single page, and needs the style sheet "pager".
func (v *Visit) Pager(number, pages int, address func(number int) string) Node {
	turn := func(to int, label string) Node {
		if to < 1 || to > pages {
			return Span()
		}
		return A(Class("button"), Href(address(to)), Text(label))
	}
	return If(pages > 1, Nav(Class("pager"), Aria("label", v.T("pager.pages")),
		turn(number-1, v.T("pager.newer")),
		Small(Text(v.T("pager.page", "page", number, "pages", pages))),
		turn(number+1, v.T("pager.older"))))
}
