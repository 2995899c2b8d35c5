package live

import (
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// knock asks a game for a seat, and answers once that is durable. The line goes no further.
func (t *table) knock(line *tableLine) {
	why := play.ErrNoMatch
	if door, ok := t.game.(play.Door); ok {
		var events []play.Event
		events, why = door.Admit(line.ticket.Player, line.ticket.Name, t.watch.at(time.Now()))
		if t.commit(events); t.err != nil {
			why = reason.New("server.fault")
		}
	}
	t.drop(line)
	line.admitted <- why
}

// turnAway says why a player has no seat.
func (t *table) turnAway(player string) *reason.Reason {
	if door, ok := t.game.(play.Door); ok {
		return door.TurnAway(player)
	}
	return play.ErrNoMatch
}

// showOut ends the lines of players who have lost their seats.
func (t *table) showOut() {
	contestants := t.game.Contestants()
	for _, line := range t.lines {
		if line.viewer.Role == play.Player && contestants[line.viewer.Seat].Player != line.ticket.Player {
			t.drop(line)
		}
	}
}

// hush says why nobody may chat, or is nil.
func (t *table) hush() *reason.Reason {
	if door, ok := t.game.(play.Door); ok {
		return door.Hush()
	}
	if !t.game.Contestants().BetweenPeople() {
		return reason.New("chat.alone")
	}
	return nil
}
