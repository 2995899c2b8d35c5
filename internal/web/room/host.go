package room

import (
	"cmp"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) newRoom(v *page.Visit) error {
	game := cmp.Or(v.R.FormValue("game"), arena.Name)
	rules, err := p.Rooms.Store.LastRules(v.R.Context(), v.Player.ID, game)
	if err != nil {
		return err
	}
	return p.showOpening(v, room.Opening{Game: game, Name: v.Player.Name, Rules: rules}, nil)
}

func (p Pages) showOpening(v *page.Visit, o room.Opening, problem error) error {
	part := "play"
	if o.Presides {
		part = "preside"
	}
	return show(v, v.T("room.new"), problem, Form(Class("stack"), Method("post"), Action("/rooms/new"), v.Problem(problem),
		gameSwitch(v, cmp.Or(o.Game, arena.Name)), nameField(v, o.Name),
		page.Choice("part", v.T("room.part"), part, page.Picks(v, "room.part.", "play", "preside")...),
		gameOf(o.Game).fields(v, o.Rules),
		If(v.Owner() && !p.Household.On(), P(Class("panel"), Text(v.T("room.household")))),
		Div(Class("launch"), Button(Class("button primary large"), Text(v.T("room.open"))))))
}

func (p Pages) open(v *page.Visit) error {
	game := v.R.PostFormValue("game")
	rules, err := gameOf(game).read(v)
	o := room.Opening{Game: game, Name: v.R.PostFormValue("name"), Presides: v.R.PostFormValue("part") == "preside", Rules: rules}
	if err != nil {
		return p.showOpening(v, o, err)
	}
	l, err := p.openRoom(v, o)
	if err == nil && v.Owner() {
		err = p.Household.Start(v.R.Context())
	}
	if err != nil {
		return p.showOpening(v, o, err)
	}
	return v.Redirect(roomPath(l))
}

func (p Pages) openRoom(v *page.Visit, o room.Opening) (room.Listing, error) {
	if err := v.Enrol(); err != nil {
		return room.Listing{}, err
	}
	o.Game = cmp.Or(o.Game, arena.Name)
	return p.Rooms.Open(v.R.Context(), v.Player.ID, o)
}
