package arena

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

const pairPath = "/arena/two"

// pairFields name the form's two people.
var pairFields = [2]string{"first", "second"}

// namedMembers lists those of the device's players who have names, the visitor first.
func namedMembers(v *page.Visit) ([]page.Member, error) {
	present, others, err := v.Household()
	return slices.DeleteFunc(append([]page.Member{present}, others...), func(m page.Member) bool { return m.Name == "" }), err
}

func showPair(v *page.Visit, problem error) error {
	members, err := namedMembers(v)
	if err != nil {
		return err
	}
	var offered []page.Pick
	for _, m := range members {
		offered = append(offered, page.Pick{Value: m.Name, Label: m.Name})
	}
	offered = append(offered, page.Pick{Label: v.T("pair.other")})
	var people Group
	for i, field := range pairFields {
		chosen := offered[min(i, len(members))].Value
		if problem != nil {
			chosen = v.R.PostFormValue(field)
		}
		people = append(people, Div(Class("stack"),
			If(len(members) > 0, page.Choice(field, v.T("pair."+field), chosen, offered...)),
			Label(Class("field"), Strong(Text(v.T("pair."+field+".name"))),
				Input(Name(field+"-name"), Value(v.R.PostFormValue(field+"-name")), Placeholder(v.T("pair."+field+".default")),
					MaxLength(strconv.Itoa(account.MaxName)), AutoComplete("off")))))
	}
	return showForm(v, "pair", pairPath, problem, P(Text(v.T("pair.lead"))), Div(Class("pair"), people), ruleform.Format(v), clockChoice(v), ruleform.Variations(v))
}

// startPair seats two names. The match is kept by the player whose browser it is.
func (a Pages) startPair(v *page.Visit) error {
	var names [2]string
	for i, field := range pairFields {
		name, err := account.TidyName(cmp.Or(v.R.PostFormValue(field), v.R.PostFormValue(field+"-name")))
		if err != nil {
			return showPair(v, err)
		}
		names[i] = cmp.Or(name, v.T("pair."+field+".default"))
	}
	options, why := ruleform.Read(v)
	if why == nil && strings.EqualFold(names[0], names[1]) {
		why = reason.New("setup.names")
	}
	if why != nil {
		return showPair(v, why)
	}
	id, err := a.createFrom(v, match.Setup{
		Rules: options, Contestants: []play.Contestant{{Name: names[0]}, {Level: match.Companion, Name: names[1]}},
	})
	if err != nil {
		return err
	}
	return begin(v, id)
}

// sharedFace shows a name at a shared screen, with the avatar of the device's player who has it.
func sharedFace(v *page.Visit, c play.Contestant) (face, error) {
	members, err := namedMembers(v)
	f := face{name: c.Name, avatar: "star", colour: "sky"}
	if i := slices.IndexFunc(members, func(m page.Member) bool { return m.Name == c.Name }); i >= 0 {
		f.avatar, f.colour = members[i].Avatar, members[i].Colour
	} else if c.Level == match.Companion {
		f.avatar, f.colour = "bolt", "coral"
	}
	return f, err
}
