package live

import (
	"strconv"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

func (t *table) serve(r request) {
	line := r.line
	if !r.joins && !r.hangUp && r.Type != Ping {
		// A move on the stroke of a deadline is in time. Catching up may cut the line, so it comes first.
		t.catchUp(r.arrived.Add(-time.Millisecond))
	}
	if t.err != nil || line.dropped {
		return
	}
	if r.joins {
		t.admit(line)
		return
	}
	if r.broken && line.viewer.Role == play.Player {
		t.halt(time.Now())
	}
	if r.hangUp {
		t.cut(line)
		return
	}
	answer := Update{Type: Ack, ID: r.ID}
	switch {
	case r.Type == Ping:
	case r.Type == headCount && line.viewer.Role == play.Watcher:
		line.heads, _ = strconv.Atoi(r.Text)
	case line.viewer.Role != play.Player:
		answer.Reason = reason.New("move.seat")
	case r.Type == Chat || r.Type == Emote:
		answer.Reason = t.say(r)
	case r.Type == Invite:
		t.invite(line)
	case r.Type == Complain:
		answer.Reason = t.report(r)
	default:
		answer.Reason = t.play(r)
	}
	if answer.Reason != nil {
		answer.Type = Refused
	}
	t.send(line, answer)
}

func (t *table) play(r request) *reason.Reason {
	events, why := t.game.Play(r.line.viewer.Seat, r.Move, t.watch.at(r.arrived))
	t.commit(events)
	if why == nil && len(events) == 0 {
		t.show(r.line)
	} else if len(events) > 0 {
		t.showOut()
	}
	return why
}
