package live

import (
	"math"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
)

// stopwatch turns the monotonic clock into a round's time.
type stopwatch struct {
	round   int
	reading match.Millis // what it showed at the instant set
	set     time.Time
	pace    float64 // 0 while stopped
}

// follow sets the watch afresh if the match has changed round, paused or resumed.
func (w *stopwatch) follow(m *match.Match, pace float64) {
	round, now := m.Moment()
	if m.Paused() != "" {
		pace = 0
	}
	if round != w.round || pace != w.pace {
		*w = stopwatch{round: round, reading: now, set: time.Now(), pace: pace}
	}
}

func (w *stopwatch) at(instant time.Time) match.Millis {
	return w.reading + match.Millis(milliseconds(instant.Sub(w.set))*w.pace)
}

// until returns how long the running watch will take to show the given time.
func (w *stopwatch) until(moment match.Millis) time.Duration {
	return time.Until(w.set.Add(time.Duration(math.Ceil(float64(moment-w.reading) / w.pace * float64(time.Millisecond)))))
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
