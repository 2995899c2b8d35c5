package room

import (
	"cmp"
	"context"
	"strconv"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/matchsocket"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Listings are a player's rooms.
type Listings struct {
	Rooms []room.Listing `json:"rooms"`
}

// Knock asks for a seat.
type Knock struct {
	Code string `json:"code"`
	Name string `json:"name"`
}

// Results are a game's results, a header first.
type Results struct {
	Rows [][]string `json:"rows"`
}

// WholeView describes the view in a room that plays the Arena.
type WholeView struct {
	room.View
	match.HostedStage
	match.HostedPlace
}

// Request is what a client sends on a room's socket.
type Request struct {
	ID int `json:"id,omitempty"`
	room.Move
}

// Update is what the server sends on it.
type Update struct {
	live.Update
	View *WholeView `json:"view,omitempty"`
}

func (p Pages) apiRoutes(routes page.API) {
	page.Answer(routes, "GET /rooms", "listRooms", "The rooms that the player has a seat in", p.list)
	page.Receive(routes, "POST /rooms", "openRoom", "Open a room, with the player as its host", p.openRoom)
	page.Receive(routes, "POST /rooms/join", "joinRoom", "Take a seat in a room, by its code", p.join)
	page.Stream(routes, "GET /rooms/{id}/socket", "enterRoom", "Play in a room, or be its big screen", page.Socket{Client: Request{}, Server: Update{}}, p.socket,
		page.Query("parts", "If present, the socket sends only the parts of the view that have changed."),
		page.Query("screen", "If present, the socket is a big screen's, which needs no player."))
	page.Answer(routes, "GET /rooms/{id}/results", "roomResults", "A game's results by round", p.results,
		page.Query("game", "Which of the room's games, counted from 1. By default, the one in the room."))
}

func (p Pages) list(v *page.Visit) (Listings, error) {
	rooms, err := p.Rooms.Store.Rooms(v.R.Context(), v.Player.ID)
	return Listings{append([]room.Listing{}, rooms...)}, err
}

func (p Pages) join(v *page.Visit, k Knock) (room.Listing, error) {
	l, err := p.find(v, k.Code)
	if err == nil {
		err = v.Enrol()
	}
	if l.Member = true; err == nil {
		err = p.Rooms.Enter(v.R.Context(), l.ID, v.Player.ID, k.Name)
	}
	return l, err
}

// socket looks the room up first, so that a big screen's ticket opens no other kind of table.
func (p Pages) socket(v *page.Visit) error {
	if _, err := p.Rooms.Store.Room(v.R.Context(), v.R.PathValue("id"), ""); err != nil {
		return err
	}
	if v.R.Form.Has("screen") {
		return matchsocket.Serve(v, screens{p.Rooms.Hall})
	}
	return matchsocket.Serve(v, p.Rooms.Hall)
}

// screens makes every line a big screen's.
type screens struct{ hall room.Hall }

func (s screens) Join(ctx context.Context, ticket live.Ticket) (live.Line, error) {
	ticket.Role = play.Screen
	return s.hall.Join(ctx, ticket)
}

func (p Pages) results(v *page.Visit) (Results, error) {
	game, err := strconv.Atoi(cmp.Or(v.R.FormValue("game"), "0"))
	if err != nil {
		return Results{}, reason.New("room.results.missing")
	}
	rows, err := p.Rooms.Results(v.R.Context(), v.R.PathValue("id"), v.Player.ID, game)
	return Results{rows}, err
}
