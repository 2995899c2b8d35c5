package page

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
)

const (
	// OthersCookie holds the tokens of the device's other players, each under its locker.
	OthersCookie = "wordhall-others"
	// LockerCookie holds the present player's locker. Scripts read it, so that a page kept for playing offline knows it too.
	LockerCookie = "wordhall-locker"
	// MaxHousehold is the most players that a device holds.
	MaxHousehold = 8
)

// Member is a player whose token this browser holds.
type Member struct {
	account.Player
	Token string
	// Locker names the player's part of the browser's storage. It is empty for a device's first player.
	Locker string
}

// Household returns the device's players: the visitor, who may have no ID, and then the
// others by name. It knows only the tokens that the browser sends, and skips any that are stale.
func (v *Visit) Household() (present Member, others []Member, err error) {
	present = Member{Player: v.Player, Token: v.Token(), Locker: v.Cookie(LockerCookie)}
	tokens, _ := url.ParseQuery(v.Cookie(OthersCookie)) // what cannot be read is left out
	if len(tokens) > MaxHousehold {
		return present, nil, nil
	}
	for locker := range tokens {
		m := Member{Token: tokens.Get(locker), Locker: locker}
		if m.Player, _, err = v.router.Register.Identify(v.R.Context(), m.Token); err != nil {
			return present, nil, err
		}
		if m.Locker == present.Locker {
			m.Locker = m.ID // the locker cookie has been lost, and two tokens cannot be kept under one name
		}
		if m.ID != "" && m.ID != present.ID {
			others = append(others, m)
		}
	}
	slices.SortFunc(others, func(a, b Member) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return present, others, nil
}

// KeepHousehold has the browser play as one member, and hold on to the others that have IDs.
func (v *Visit) KeepHousehold(present Member, others []Member) {
	tokens := url.Values{}
	for _, m := range others {
		if m.ID != "" {
			tokens.Set(m.Locker, m.Token)
		}
	}
	v.Player = present.Player
	v.Remember(present.Token)
	v.RememberHousehold(present.Locker, tokens.Encode())
}

// RememberHousehold gives [LockerCookie] and [OthersCookie] these values, for as long as a session lasts.
func (v *Visit) RememberHousehold(locker, others string) {
	seconds := int(account.SessionLife.Seconds())
	v.SetCookie(OthersCookie, others, seconds)
	if locker == "" {
		seconds = -1
	}
	http.SetCookie(v.W, &http.Cookie{
		Name: LockerCookie, Value: locker, Path: "/", MaxAge: seconds, Secure: v.router.Secure, SameSite: http.SameSiteLaxMode,
	})
}

// switcher is the masthead's link that says who is playing.
func (v *Visit) switcher() Node {
	who := Persona(v.Player.Avatar, v.Player.Colour, cmp.Or(v.Player.Name, v.T("player.guest")), "")
	for _, part := range v.router.slots[WhoPlays] {
		if other := part(v); other != nil {
			who = other
		}
	}
	return Group{
		A(Class("switcher"), Href("/switch"), Title(v.T("switch.open")), who, Span(Class("unseen"), Text(v.T("switch.open")))),
		v.Slot(EndOfMasthead),
	}
}

// Persona is a player as the masthead shows them, and where they play if that is not here.
func Persona(avatar, colour, name, where string) Node {
	return Group{Avatar(avatar, colour), Span(Class("who"), Text(name), If(where != "", Small(Text(" "+where))))}
}
