package room

import (
	"slices"

	"github.com/wordhall/wordhall/internal/play"
)

// roster lists, by seat, everyone who has come to a room.
type roster []member

// member is someone who has come in. Their seat stays theirs after they have gone.
type member struct {
	player, name string
	team         int // from 1, or 0 for none
	plays        bool
	// A name is hidden from all but the host until it is cleared, or the game has got past the round in which it came.
	cleared bool
	came    int

	gone    eventType // left or removed, or "" for someone who belongs
	present bool
	since   play.Millis // when they last arrived or went away
}

func (m *member) belongs() bool { return m.gone == "" && m.player != "" }

func (ms roster) has(seat play.Seat) bool {
	return seat >= 0 && int(seat) < len(ms) && ms[seat].belongs()
}

// count returns how many of those who belong pass a test.
func (ms roster) count(test func(*member) bool) (n int) {
	for i := range ms {
		if m := &ms[i]; m.belongs() && test(m) {
			n++
		}
	}
	return n
}

func (ms roster) players() int { return ms.count(func(m *member) bool { return m.plays }) }

func (ms roster) present() []bool {
	present := make([]bool, len(ms))
	for seat, m := range ms {
		present[seat] = m.present
	}
	return present
}

func (ms roster) lastSeen() (latest play.Millis) {
	for _, m := range ms {
		latest = max(latest, m.since)
	}
	return latest
}

func (ms roster) seatOf(player string) play.Seat {
	return play.Seat(slices.IndexFunc(ms, func(m member) bool { return player != "" && m.player == player }))
}

func (ms roster) longestSeated(test func(*member) bool) play.Seat {
	return play.Seat(slices.IndexFunc(ms, func(m member) bool { return m.belongs() && test(&m) }))
}
