// Package room serves rooms: the door, the host's form, the players' screen and the big one.
package room

import (
	"context"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/textfile"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Household lets others on an app's network reach it.
type Household interface {
	On() bool
	Start(ctx context.Context) error
	Addresses() []string
}

// Pages are the rooms' pages.
type Pages struct {
	Rooms     room.Service
	Household Household
}

// Routes adds the pages to the site.
func (p Pages) Routes(rt *page.Router) {
	rt.Handle("GET /rooms", func(v *page.Visit) error { return p.showRooms(v, nil) })
	rt.Handle("POST /rooms", p.lookUp)
	rt.Handle("GET /rooms/new", p.newRoom)
	rt.Handle("POST /rooms/new", p.open)
	rt.Handle("POST /rooms/rules", answerRules)
	rt.Handle("GET /room/{code}", p.atDoor(func(v *page.Visit, l room.Listing) error { return showDoor(v, l, v.Player.Name, nil) }))
	rt.Handle("POST /room/{code}", p.atDoor(p.enter))
	rt.Handle("GET /rooms/{id}", p.showSeat)
	rt.Handle("GET /rooms/{id}/screen", p.showScreen)
	rt.Handle("GET /rooms/{id}/results.csv", p.download)
	p.apiRoutes(rt.API("Rooms"))
	rt.Fill(page.ArenaWays, func(v *page.Visit) Node { return A(Class("button"), Href("/rooms"), Text(v.T("room.title"))) })
}

func roomPath(l room.Listing) string { return "/rooms/" + l.ID }
func doorPath(l room.Listing) string { return "/room/" + l.Code }

func (p Pages) download(v *page.Visit) error {
	results, err := p.results(v)
	if err != nil {
		return err
	}
	v.W.Header().Set("Content-Type", "text/csv; charset=utf-8")
	v.W.Header().Set("Content-Disposition", `attachment; filename="wordhall-room.csv"`)
	return textfile.WriteCSV(v.W, slices.Values(results.Rows))
}
