package race

import (
	"slices"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// joinTime is how long two people have to open their race before it is void.
	joinTime play.Millis = 2 * 60_000
	// replyTime is how long a seat that follows a script takes over a guess.
	replyTime play.Millis = 900
)

// Duel is a race for two, as a [play.Game]. Its second seat may follow a script: the computer's guesses, or a finished game's.
// Then nobody is kept waiting, so there is no clock.
type Duel struct {
	course
	contestants play.Contestants
	deal        Deal
}

// Contestants returns who fills each seat.
func (d *Duel) Contestants() play.Contestants { return d.contestants }

// Rules returns what the race is played by.
func (d *Duel) Rules() Rules { return d.rules }

func (d *Duel) scripted() bool { return !d.contestants.BetweenPeople() }

// Attend deals the word once both are there.
func (d *Duel) Attend(present []bool, _ play.Millis) []play.Event {
	if len(d.rounds) > 0 || d.outcome != nil || !d.contestants.AllPresent(present) {
		return nil
	}
	return d.emit(event{Type: dealt, Word: d.deal.Word})
}

// Play reads a [Move] and makes it.
func (d *Duel) Play(seat play.Seat, sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	move, why := d.read(sent)
	switch {
	case why != nil:
		return nil, why
	case move.Type == Guess:
		events, why := d.guess(seat, move, now)
		if len(events) > 0 && len(d.round().running()) == 0 {
			events = append(events, d.end(d.leader(), play.PlayedOut, now)...)
		}
		return events, why
	case move.Type == Resign && len(d.rounds) == 0:
		return d.end(play.Nobody, play.Void, now), nil
	case move.Type == Resign && d.round().lane(seat).open():
		return d.end(seat.Other(), play.Resigned, now), nil
	case move.Type == Claim && d.ahead(seat):
		return d.end(seat, play.PlayedOut, now), nil
	case move.Type == Resign || move.Type == Claim:
		return nil, errNotNow
	}
	return nil, errUnknown
}

// leader is who has found the word in fewer attempts, if either has.
func (d *Duel) leader() play.Seat {
	points := d.round().points(len(d.plays))
	if points[0] == points[1] {
		return play.Nobody
	}
	return play.Seat(slices.Index(points, slices.Max(points)))
}

// ahead reports whether a seat has found the word, and the other has used as many attempts without.
func (d *Duel) ahead(seat play.Seat) bool {
	mine, theirs := d.round().lane(seat), d.round().lane(seat.Other())
	return d.outcome == nil && mine != nil && mine.Won() && theirs.open() && len(theirs.Guesses) >= len(mine.Guesses)
}

// Deadline is the end of the wait for both to join, the script's next guess, or a stall.
// A script keeps one guess behind a player who is still guessing.
func (d *Duel) Deadline() (play.Millis, bool) {
	switch {
	case d.outcome != nil:
		return 0, false
	case len(d.rounds) == 0:
		return joinTime, !d.scripted()
	case !d.scripted():
		return d.stall()
	}
	player, script := d.round().lane(0), d.round().lane(1)
	return max(player.since, script.since) + replyTime, script.open() && (!player.open() || len(script.Guesses) < len(player.Guesses))
}

// Tick does what fell due. A race in which nobody has guessed is void.
func (d *Duel) Tick(now play.Millis) ([]play.Event, error) {
	r := d.round()
	switch {
	case d.scripted():
		events := d.emit(event{At: now, Type: guessed, Seat: 1, Word: d.deal.Script[len(r.lane(1).Guesses)]})
		if len(r.running()) == 0 {
			events = append(events, d.end(d.leader(), play.PlayedOut, now)...)
		}
		return events, nil
	case !slices.ContainsFunc(r.lanes, func(l *lane) bool { return len(l.Guesses) > 0 }):
		return d.end(play.Nobody, play.Void, now), nil
	}
	events, winner := d.dropStalled(now), play.Nobody
	for _, l := range r.lanes {
		if !l.out {
			winner = l.seat
		}
	}
	return append(events, d.end(winner, play.Forfeited, now)...), nil
}

// Halt stops the clock, if there is one.
func (d *Duel) Halt(now play.Millis) []play.Event {
	if d.scripted() {
		return nil
	}
	return d.course.Halt(now)
}

// Recover goes on, unless neither player has come back.
func (d *Duel) Recover(present []bool) []play.Event {
	if !slices.Contains(present, true) {
		return d.end(play.Nobody, play.Void, d.now)
	}
	return d.course.Recover(present)
}

// Common is the [Stage].
func (d *Duel) Common() []play.Part { return d.common(!d.scripted()) }

// Own is the viewer's [Place].
func (d *Duel) Own(viewer play.Viewer) []play.Part {
	return d.own(viewer.Seat, !d.scripted() && d.ahead(viewer.Seat))
}
