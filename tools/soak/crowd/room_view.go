package crowd

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
)

// roomView puts a room's parts in the shape of a match's view.
func (p *parts) roomView() *view {
	r, v := p.Room.Room, view{Phase: match.Waiting}
	if r.State == room.Playing {
		v = *p.Stage
		v.Played, v.ruled = make([]struct{}, v.Round.Number-1), p.Place.Verdict.Text
	}
	v.Seat, v.inRoom = p.You.You.Seat, true
	switch v.hosting = v.Seat == r.Host; {
	case r.Halted:
		v.Paused = match.Fault
	case v.Phase == match.Revealing:
		v.Played = append(v.Played, struct{}{})
	case r.State == room.Finished || r.State == room.Closed:
		v.Result = &play.Outcome{Winner: play.Nobody, Ending: play.PlayedOut}
	}
	return &v
}

// translate gives an update its whole view. It makes a room's read like a match's, and times any reveal in it.
func (s *sitting) translate(u *update) {
	if u.Parts != nil {
		s.parts.merge(u.Parts)
		u.View = s.parts.view()
	}
	if s.parts.Room == nil || u.At == 0 {
		return
	}
	u.Now -= s.parts.Room.Room.Origin
	// The quickest update so far stands for no delay at all, which on loopback is nearly so.
	zero := time.Now().Add(-time.Duration(u.At * float64(time.Millisecond)))
	if s.zero.IsZero() || zero.Before(s.zero) {
		s.zero = zero
	}
	if v := u.View; v != nil && s.shown != nil && s.shown.Phase != match.Revealing && v.Phase == match.Revealing && v.Paused == "" {
		late, _ := lateness(s.shown, v)
		s.reached(realTime(max(late, 0)+u.Now-v.Clock.Since, s.pace) + zero.Sub(s.zero))
	}
}
