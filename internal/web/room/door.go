package room

import (
	"net/http"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/web/page"
)

func show(v *page.Visit, title string, problem error, content ...Node) error {
	frame := page.Frame{Title: title, Studio: true, Styles: []string{"arena/setup", "room/door"}}
	if problem != nil && page.Refusal(problem) == nil {
		return problem
	} else if problem != nil {
		frame.Status = http.StatusUnprocessableEntity
	}
	return v.Show(frame, Div(Class("setup"), H1(Text(title)), Group(content)))
}

func (p Pages) showRooms(v *page.Visit, problem error) error {
	mine, err := p.Rooms.Store.Rooms(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	return show(v, v.T("room.title"), problem,
		Form(Class("panel door"), Method("post"), Action("/rooms"), v.Problem(problem),
			Label(Class("field"), Strong(Text(v.T("room.code"))),
				Input(Class("word"), Name("code"), Value(v.R.PostFormValue("code")), Required(), AutoFocus(), AutoComplete("off"),
					Attr("spellcheck", "false"), Attr("autocapitalize", "characters"))),
			Button(Class("button primary large"), Text(v.T("room.find")))),
		Div(Class("panel door"), P(Text(v.T("room.pitch", "max", room.MaxPlayers))), A(Class("button"), Href("/rooms/new"), Text(v.T("room.new")))),
		If(len(mine) > 0, Section(Class("panel door"), H2(Class("cap"), Text(v.T("room.yours"))), Div(Class("actions"), Map(mine, func(l room.Listing) Node {
			return A(Class("button"), Href(roomPath(l)), Span(Class("word"), page.Verbatim(), Text(l.Code)), If(l.Closed, Small(Text(v.T("room.closed")))))
		})))),
	)
}

func (p Pages) find(v *page.Visit, code string) (room.Listing, error) {
	return p.Rooms.Find(v.R.Context(), v.Player.ID, v.Address().String(), code)
}

func (p Pages) lookUp(v *page.Visit) error {
	l, err := p.find(v, v.R.PostFormValue("code"))
	if err != nil {
		return p.showRooms(v, err)
	}
	return v.Redirect(doorPath(l))
}

// atDoor takes a member straight in, unless their screen has sent them back to give a name again.
func (p Pages) atDoor(handler func(*page.Visit, room.Listing) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		switch l, err := p.find(v, v.R.PathValue("code")); {
		case err != nil:
			return p.showRooms(v, err)
		case l.Member && v.R.Method == http.MethodGet && !v.R.Form.Has("again"):
			return v.Redirect(roomPath(l))
		case l.Closed:
			return p.showRooms(v, room.ErrEnded)
		default:
			return handler(v, l)
		}
	}
}

func showDoor(v *page.Visit, l room.Listing, name string, problem error) error {
	return show(v, v.T("room.door"), problem,
		Form(Class("panel door"), Method("post"), Action(doorPath(l)), page.Tiles(l.Code), v.Problem(problem),
			nameField(v, name, AutoFocus()), Button(Class("button primary large"), Text(v.T("room.join")))),
		P(Class("door"), A(Href(roomPath(l)+"/screen"), Text(v.T("room.screen.use")))),
	)
}

func nameField(v *page.Visit, name string, more ...Node) Node {
	return Label(Class("field"), Strong(Text(v.T("room.name"))),
		Input(Name("name"), Value(name), Required(), MaxLength(strconv.Itoa(account.MaxName)), AutoComplete("off"), Group(more)))
}

func (p Pages) enter(v *page.Visit, l room.Listing) error {
	name, err := v.R.PostFormValue("name"), v.Enrol()
	if err == nil {
		err = p.Rooms.Enter(v.R.Context(), l.ID, v.Player.ID, name)
	}
	if err != nil {
		return showDoor(v, l, name, err)
	}
	return v.Redirect(roomPath(l))
}
