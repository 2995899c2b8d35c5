package crowd

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
)

// parts is as much of a match's or a room's as a player needs. In an update, a part that has not changed is nil.
type parts struct {
	Room *struct {
		Room struct {
			State  room.State
			Host   play.Seat
			Halted bool
			Origin play.Millis
		}
	}
	You                *struct{ You struct{ Seat play.Seat } }
	Stage, Past, Board *view
	Place              *struct {
		Seat    play.Seat
		Verdict struct{ Text string }
	}
}

func (p *parts) merge(changed *parts) {
	*p = parts{
		cmp.Or(changed.Room, p.Room), cmp.Or(changed.You, p.You),
		cmp.Or(changed.Stage, p.Stage), cmp.Or(changed.Past, p.Past), cmp.Or(changed.Board, p.Board), cmp.Or(changed.Place, p.Place),
	}
}

func (p *parts) view() *view {
	if p.Room != nil {
		return p.roomView()
	}
	v := *p.Stage
	v.Options, v.Played, v.Round, v.Seat = p.Past.Options, p.Past.Played, p.Board.Round, p.Place.Seat
	return &v
}
