package room

import "github.com/wordhall/wordhall/internal/play"

const (
	// HostTime away hands the room to a stand-in.
	HostTime play.Millis = 60_000
	// IdleTime with nobody there closes it.
	IdleTime play.Millis = 2 * 60 * 60_000
)

// watch turns the room's time into its game's, which begins again with each round and stands still in a pause.
type watch struct {
	round  int
	paused bool
	// origin is the room's time at which the round's is zero. A paused watch shows its reading instead.
	origin, reading play.Millis
}

func (w *watch) set(s play.Status, now play.Millis) {
	*w = watch{round: s.Round, paused: s.Paused, origin: now - s.Now, reading: s.Now}
}

func (w *watch) follow(s play.Status, now play.Millis) {
	if s.Round != w.round || s.Paused != w.paused {
		w.set(s, now)
	}
}

// at is the game's time at a time of the room's.
func (w *watch) at(now play.Millis) play.Millis {
	if w.paused {
		return w.reading
	}
	return now - w.origin
}

// Deadline is the earliest of the game's, the end of a rest, the host's minute and the close of an empty room.
func (r *Room) Deadline() (play.Millis, bool) {
	at, act := r.due()
	return at, act != nil
}

// Tick does that.
func (r *Room) Tick(now play.Millis) ([]play.Event, error) {
	_, act := r.due()
	r.now = max(r.now, now)
	err := act()
	return r.flush(), err
}

func (r *Room) due() (earliest play.Millis, act func() error) {
	if r.closed || r.halted {
		return 0, nil
	}
	offer := func(at play.Millis, do func() error) {
		if act == nil || at < earliest {
			earliest, act = at, do
		}
	}
	heir := r.members.longestSeated(func(m *member) bool { return m.present })
	if host := r.members[r.host]; heir == play.Nobody {
		offer(r.members.lastSeen()+IdleTime, func() error { r.close(); return nil })
	} else if !host.present {
		offer(max(host.since+HostTime, r.members[heir].since), func() error { r.emit(Event{Type: tookOver, Seat: heir}); return nil })
	}
	if !r.playing() || r.watch.paused {
		return earliest, act
	}
	if at, ok := r.game.Deadline(); ok {
		offer(r.watch.origin+at, r.tickGame)
	}
	if until, resting := r.game.Rest(); resting && r.settings.Run && heir != play.Nobody {
		offer(max(r.watch.origin+until, r.now), func() error { r.relay(r.game.Advance(r.watch.at(r.now))); return nil })
	}
	return earliest, act
}

func (r *Room) tickGame() error {
	events, err := r.game.Tick(r.watch.at(r.now))
	r.relay(events)
	return err
}
