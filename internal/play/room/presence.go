package room

import "github.com/wordhall/wordhall/internal/play"

// Attend notes who has arrived and who has gone away. After a fault, that waits for [Room.Recover].
func (r *Room) Attend(present []bool, now play.Millis) []play.Event {
	if r.closed || r.halted {
		return nil
	}
	r.now = max(r.now, now)
	for seat, m := range r.members {
		switch {
		case !m.belongs() || m.present == present[seat]:
		case m.present:
			r.emit(Event{Type: wentAway, Seat: play.Seat(seat)})
		default:
			r.emit(Event{Type: arrived, Seat: play.Seat(seat)})
		}
	}
	r.attendGame()
	return r.flush()
}

func (r *Room) attendGame() {
	if r.playing() {
		r.relay(r.game.Attend(r.members.present(), r.watch.at(r.now)))
	}
}

// Halt stops the room and its game, unless nobody was there to be wronged.
func (r *Room) Halt(now play.Millis) []play.Event {
	if r.closed || r.halted || r.members.count(func(m *member) bool { return m.present }) == 0 {
		return nil
	}
	r.now = max(r.now, now)
	if r.emit(Event{Type: halted}); r.playing() {
		r.relay(r.game.Halt(r.watch.at(r.now)))
	}
	return r.flush()
}

// Recover goes on with those who have come back.
func (r *Room) Recover(present []bool) []play.Event {
	if r.emit(Event{Type: resumed}); r.playing() {
		r.relay(r.game.Recover(present))
	}
	return r.Attend(present, r.now)
}
