package app

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/hosted"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/store/roomdb"
	"github.com/wordhall/wordhall/internal/web/page"
	roomweb "github.com/wordhall/wordhall/internal/web/room"
)

// roomGames are the games that a room can play.
var roomGames = room.Rulebooks{arena.Name: hosted.Rulebook{}, race.Name: race.Rooms{Now: time.Now}}

// rooms are always this program's own, even in an app that is signed in to a server.
func (a *App) rooms(router *page.Router) {
	roomweb.Pages{Rooms: room.Service{Store: roomdb.New(a.store), Hall: a.tables, Rulebooks: roomGames}, Household: a.online.Host}.Routes(router)
}
