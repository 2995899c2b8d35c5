package live

import (
	"math"
	"time"

	"github.com/wordhall/wordhall/internal/play"
)

// stopwatch turns the monotonic clock into a round's time.
type stopwatch struct {
	round   int
	reading play.Millis // what it showed at the instant set
	set     time.Time
	pace    float64 // 0 while stopped
}

// follow sets the watch afresh if the match has changed round, paused or resumed.
func (w *stopwatch) follow(s play.Status, pace float64) {
	if s.Paused {
		pace = 0
	}
	if s.Round != w.round || pace != w.pace {
		*w = stopwatch{round: s.Round, reading: s.Now, set: time.Now(), pace: pace}
	}
}

func (w *stopwatch) at(instant time.Time) play.Millis {
	return w.reading + play.Millis(milliseconds(instant.Sub(w.set))*w.pace)
}

// when returns the instant at which the running watch shows the given time.
func (w *stopwatch) when(moment play.Millis) time.Time {
	return w.set.Add(time.Duration(math.Ceil(float64(moment-w.reading) / w.pace * float64(time.Millisecond))))
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
