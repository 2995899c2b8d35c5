package hosted

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// restTime is how long a reveal stays up when the rounds run by themselves.
const restTime play.Millis = 15_000

// game is a hosted match, as a [room.Game].
type game struct{ m *match.Match }

func (g game) Contestants() play.Contestants { return g.m.Setup().Contestants }

func (g game) Status() play.Status {
	round, now := g.m.Moment()
	return play.Status{Round: round, Now: now, Paused: g.m.Paused() != "", Outcome: g.m.Result()}
}

func (g game) Seat(seat play.Seat, plays bool, now play.Millis) []play.Event {
	return g.logged(g.m.Seat(seat, plays, now))
}

func (g game) Attend(present []bool, now play.Millis) []play.Event {
	var events []match.Event
	for seat := range g.m.Setup().Seats() {
		if present[seat] {
			events = append(events, g.m.Return(seat, now)...)
		} else {
			events = append(events, g.m.Leave(seat, now)...)
		}
	}
	return g.logged(events)
}

func (g game) Play(seat play.Seat, sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	var move match.Move
	if why := sent.Read(&move); why != nil {
		return nil, why
	}
	events, why := g.m.Play(seat, move, now)
	return g.logged(events), why
}

func (g game) Direct(sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	var move match.Move
	if why := sent.Read(&move); why != nil {
		return nil, why
	}
	events, why := g.m.Direct(move, now)
	return g.logged(events), why
}

func (g game) Rest() (play.Millis, bool) {
	since, revealing := g.m.Revealing()
	return since + restTime, revealing
}

func (g game) Advance(now play.Millis) []play.Event {
	round, _ := g.m.Moment()
	if round == 0 {
		return g.logged(g.m.Start())
	}
	events, _ := g.m.Direct(match.Move{Type: match.Next, Round: round}, now)
	return g.logged(events)
}

func (g game) Deadline() (play.Millis, bool)              { return g.m.Deadline() }
func (g game) Tick(now play.Millis) ([]play.Event, error) { return g.logged(g.m.Tick(now)), nil }
func (g game) Halt(now play.Millis) []play.Event          { return g.logged(g.m.Halt(now)) }
func (g game) Recover(present []bool) []play.Event        { return g.logged(g.m.Recover(present)) }

func (g game) Common() []play.Part { return []play.Part{{Name: "stage", Value: g.m.HostedStage()}} }

func (g game) Own(viewer play.Viewer) []play.Part {
	return []play.Part{{Name: "place", Value: g.m.HostedPlace(viewer.Seat)}}
}

func (g game) Points() (points [][]int) {
	for _, r := range g.m.Revealed() {
		points = append(points, r.Points)
	}
	return points
}

func (g game) Entry(round int, seat play.Seat) string { return g.m.Revealed()[round].PublicEntry(seat) }

// logged keeps one seat's work from the other writers, so that an answer costs the same in a room of any size.
func (g game) logged(events []match.Event) []play.Event {
	lines := match.Logged(events)
	for i, e := range events {
		if e.Private() {
			lines[i].Concerns = func(v play.Viewer) bool { return v.Seat == e.Seat || !g.m.Writes(v.Seat) }
		}
	}
	return lines
}
