package page

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Switch is a row of links between the variants of a page, with the chosen one lit.
func Switch(label, chosen string, path func(value string) string, picks ...Pick) Node {
	return Div(Class("actions"), Role("group"), Aria("label", label), Map(picks, func(p Pick) Node {
		if p.Value == chosen {
			return A(Class("button primary"), Href(path(p.Value)), Aria("current", "true"), Text(p.Label))
		}
		return A(Class("button"), Href(path(p.Value)), Text(p.Label))
	}))
}
