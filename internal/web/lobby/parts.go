package lobby

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	"maragu.dev/gomponents/components"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// needsName marks a button whose form asks a nameless player for a name before it is sent.
var needsName = Data("needs-name", "")

// bdi keeps a name in a right-to-left script from reordering what stands beside it.
func bdi(children ...Node) Node { return El("bdi", children...) }

func nameOf(v *page.Visit, p api.Person) string { return cmp.Or(p.Name, v.T("player.guest")) }

func ratingOf(v *page.Visit, p api.Person) Node {
	if p.Private {
		return nil
	}
	if p.Provisional {
		return Small(Class("elo"), Text(v.T("lobby.elo.provisional", "rating", p.Rating)))
	}
	return Small(Class("elo"), Text(v.T("lobby.elo", "rating", p.Rating)))
}

// who is a person's name, leading to their profile, over their rating and anything more.
func who(v *page.Visit, p api.Person, more ...Node) Node {
	return Span(Class("who"), A(Href("/players/"+p.ID), bdi(Text(nameOf(v, p)))), Span(ratingOf(v, p), Group(more)))
}

// liveList holds rows that come and go while the page is open.
func liveList(id string, content ...Node) Node {
	return El("live-list", ID(id), Data("live", ""), Role("list"), Group(content))
}

// row is a line about a person, known to a live list by its key.
func row(key string, p api.Person, about Node, actions ...Node) Node {
	return Div(Role("listitem"), Data("key", key),
		Div(Class("row"), page.Avatar(cmp.Or(p.Avatar, account.Avatars[0]), p.Colour), about, Div(Class("actions"), Group(actions))))
}

// press is a button that posts one field.
func press(action, field, value, class string, content ...Node) Node {
	return page.PostButton(action, class, Name(field), Value(value), Group(content))
}

func hidden(fields url.Values) Node {
	return Map(slices.Sorted(maps.Keys(fields)), func(name string) Node { return Input(Type("hidden"), Name(name), Value(fields.Get(name))) })
}

func askName(v *page.Visit) Node {
	return Div(Class("ask-name"),
		Label(Class("field"), Strong(Text(v.T("lobby.name"))),
			Input(Name("name"), Value(v.R.FormValue("name")), Required(), AutoFocus(),
				Attr("maxlength", strconv.Itoa(account.MaxName)), AutoComplete("nickname"), Attr("enterkeyhint", "go"))),
		Button(Class("button primary"), Text(v.T("lobby.name.go"))))
}

func acceptButton(v *page.Visit, state api.LobbyState, c api.Challenge) Node {
	if c.Rated() && state.MustSignIn {
		return A(Class("button"), Href("/sign-in"), Text(v.T("lobby.sign-in")))
	}
	return press("/lobby/accept", "challenge", c.ID, "primary", needsName,
		Aria("label", v.T("lobby.accept.whose", "name", nameOf(v, c.From))), Text(v.T("watch.accept")))
}

// facts words a challenge's terms. The first is whether it is rated.
func facts(v *page.Visit, t api.Terms) []string {
	all := gameOf(t.Game).facts(v, t)
	if t.Range != (api.Band{}) && t.Audience != api.Direct {
		all = append(all, v.T("lobby.for", "band", bandName(v, t.Range)))
	}
	return all
}

func summary(v *page.Visit, t api.Terms) string { return strings.Join(facts(v, t), " · ") }

func chips(v *page.Visit, t api.Terms) Node {
	all := facts(v, t)
	return Span(Class("facts"),
		Span(components.Classes{"chip": true, "rated": t.Rated()}, If(t.Rated(), page.Icon("star")), Text(all[0])),
		Map(all[1:], func(fact string) Node { return Span(Class("chip"), Text(fact)) }))
}

func bandName(v *page.Visit, b api.Band) string {
	switch {
	case b.Max == 0:
		return v.T("lobby.band.over", "min", b.Min)
	case b.Min == 0:
		return v.T("lobby.band.under", "max", b.Max)
	}
	return v.T("lobby.band.between", "min", b.Min, "max", b.Max)
}

// bandValue writes a band as [readBand] reads it.
func bandValue(b api.Band) string { return fmt.Sprint(b.Min, "-", b.Max) }

// near is the ratings that make a close match for a player.
func near(p api.Person) api.Band { return api.Band{Min: max(p.Rating-200, 0), Max: p.Rating + 200} }

func dropdown(name, label, chosen string, picks ...page.Pick) Node {
	return Div(Class("field"), Label(For(name), Text(label)), Select(ID(name), Name(name), Map(picks, func(p page.Pick) Node {
		return Option(Value(p.Value), If(p.Value == chosen, Selected()), Text(p.Label))
	})))
}

func regionPicks(v *page.Visit, none string) []page.Pick {
	all := []page.Pick{{Label: none}}
	for _, region := range account.Regions {
		all = append(all, page.Pick{Value: region, Label: v.T("region." + region)})
	}
	return all
}
