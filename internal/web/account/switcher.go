package account

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const switchPath = "/switch"

var errStranger = reason.New("switch.unknown")

// household is a device's players, the present one first.
type household []page.Member

// withHousehold shows a handler's refusal on the list of players.
func withHousehold(handler func(*page.Visit, household) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		present, others, err := v.Household()
		if err != nil {
			return err
		}
		h := append(household{present}, others...)
		if err := handler(v, slices.Clone(h)); err != nil {
			return h.show(v, err)
		}
		return nil
	}
}

// find returns the place of the player that the request names.
func (h household) find(v *page.Visit) (int, error) {
	i := slices.IndexFunc(h, func(m page.Member) bool { return m.ID != "" && m.ID == v.R.FormValue("player") })
	if i < 0 {
		return 0, errStranger
	}
	return i, nil
}

// freeName returns the name in the form, if nobody here has it.
func (h household) freeName(v *page.Visit) (string, error) {
	name, err := account.TidyName(v.R.PostFormValue("name"))
	switch {
	case name == "":
		err = reason.New("switch.unnamed")
	case slices.ContainsFunc(h, func(m page.Member) bool { return strings.EqualFold(m.Name, name) }):
		err = reason.New("switch.taken", "name", name)
	}
	return name, err
}

func (h household) show(v *page.Visit, problem error) error {
	var rows Group
	for i, m := range h {
		if m.ID != "" {
			rows = append(rows, memberRow(v, m, i == 0))
		}
	}
	nameForm := func(action, label, note, button string) Node {
		return panelForm(action,
			Label(Class("field"), Strong(Text(label)), Input(Name("name"), Required(), MaxLength(strconv.Itoa(account.MaxName)), AutoComplete("off"),
				If(v.R.URL.Path == action, Value(v.R.PostFormValue("name"))))),
			Small(Text(note)), Button(Class("button"), Text(button)))
	}
	return step{tiles: "sign-in.tiles", title: v.T("switch.title"), lead: v.T("switch.lead"), problem: problem}.show(v,
		If(len(rows) > 0, Ul(Class("household"), rows)),
		A(Class("button"), Href("/account"), Text(v.T("menu.account"))),
		If(h[0].Name == "", nameForm(switchPath+"/name", v.T("switch.name"), v.T("switch.name.note"), v.T("switch.name.save"))),
		If(h[0].ID != "", nameForm(switchPath+"/add", v.T("switch.add.name"), v.T("switch.add.note"), v.T("switch.add"))),
		If(!h[0].SignedIn, aside("/sign-in", v.T("sign-in.title"))),
	)
}

func memberRow(v *page.Visit, m page.Member, present bool) Node {
	return Li(
		Form(Method("post"), Action(switchPath), Button(Name("player"), Value(m.ID), If(present, Aria("current", "true")),
			page.Avatar(m.Avatar, m.Colour), Span(Strong(page.PlayerName(nameOf(v, m))), If(present, Small(Text(v.T("switch.current"))))))),
		A(Class("link"), Href(switchPath+"/forget?player="+m.ID), Aria("label", v.T("switch.forget.label", "name", nameOf(v, m))), Text(v.T("switch.forget"))),
	)
}

func nameOf(v *page.Visit, m page.Member) string { return cmp.Or(m.Name, v.T("player.guest")) }

func switchPlayer(v *page.Visit, h household) error {
	i, err := h.find(v)
	if err != nil {
		return err
	}
	h[0], h[i] = h[i], h[0]
	v.KeepHousehold(h[0], h[1:])
	return v.Redirect("/")
}

func namePlayer(v *page.Visit, h household) error {
	name, err := h.freeName(v)
	if err == nil {
		err = v.Save(func(p *account.Player) { p.Name = name })
	}
	if err != nil {
		return err
	}
	return v.Redirect(switchPath)
}

// addPlayer makes a guest who looks unlike the others, and switches to them.
func (p Pages) addPlayer(v *page.Visit, h household) error {
	if len(h) >= page.MaxHousehold {
		return reason.New("switch.full", "max", page.MaxHousehold)
	}
	name, err := h.freeName(v)
	if err != nil {
		return err
	}
	player, token, err := p.Register.Enrol(v.R.Context(), v.Address(), name)
	if err != nil {
		return err
	}
	player, err = p.Register.Change(v.R.Context(), player.ID, func(p *account.Player) error {
		p.Avatar, p.Colour = account.Avatars[len(h)%len(account.Avatars)], account.Colours[len(h)%len(account.Colours)]
		return nil
	})
	if err != nil {
		return err
	}
	v.KeepHousehold(page.Member{Player: player, Token: token, Locker: player.ID}, h)
	return v.Redirect("/")
}

func askToForget(v *page.Visit, h household) error {
	i, err := h.find(v)
	if err != nil {
		return err
	}
	lead := v.T("switch.forget.guest")
	if h[i].SignedIn {
		lead = v.T("switch.forget.account")
	}
	return step{tiles: "switch.forget.tiles", title: v.T("switch.forget.ask", "name", nameOf(v, h[i])), lead: lead}.show(v,
		page.PostButton(switchPath+"/forget", "large account-doom", Name("player"), Value(h[i].ID), Text(v.T("switch.forget.confirm"))),
		aside(switchPath, v.T("switch.forget.keep")))
}

// forgetPlayer ends the player's session on this device, and has the browser empty their locker.
func (p Pages) forgetPlayer(v *page.Visit, h household) error {
	i, err := h.find(v)
	if err != nil {
		return err
	}
	gone := h[i]
	if err := p.Accounts.SignOut(v.R.Context(), account.Caller{Player: gone.ID, Token: gone.Token}, false); err != nil {
		return err
	}
	if h = slices.Delete(h, i, i+1); len(h) == 0 {
		h = household{{Player: account.Visitor()}}
	}
	v.KeepHousehold(h[0], h[1:])
	return parting{
		Tiles: "switch.forget.tiles", Title: v.T("switch.forgotten", "name", nameOf(v, gone)),
		Next: switchPath, NextLabel: v.T("switch.back"), Locker: &gone.Locker,
	}.send(v)
}
