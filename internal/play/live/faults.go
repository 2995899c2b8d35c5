package live

import "time"

// How long a match waits for its players after a fault of the server's: for the rest once one is back, and for the first.
const (
	waitForRest  = 15 * time.Second
	waitForFirst = 5 * time.Minute
)

// halt pauses the match as it stood at an instant, for a fault of the server's.
func (t *table) halt(instant time.Time) {
	t.halted, t.reopened = time.Now(), time.Now()
	t.commit(t.game.Halt(t.watch.at(instant)))
}

// heedStall takes the match back to where it stood if the program has been stopped. Every
// line is then in doubt, so only the players who join again count as present.
func (t *table) heedStall() {
	stall := t.hall.pulse.latestStall()
	if stall.Equal(t.stall) {
		return
	}
	t.stall = stall
	t.halt(stall)
	for _, line := range t.lines {
		t.cut(line)
	}
}

// recoveryTime is when a halted match goes on: at once if all its players
// are back, shortly if some are, and after a long wait if none is.
func (t *table) recoveryTime() time.Time {
	switch {
	case t.game.Contestants().AllPresent(t.present()):
		return t.halted
	case t.empty():
		return t.halted.Add(waitForFirst)
	}
	return t.reopened.Add(waitForRest)
}

func (t *table) recoverIfDue() {
	if t.status.Halted && !time.Now().Before(t.recoveryTime()) {
		t.commit(t.game.Recover(t.present()))
	}
}
