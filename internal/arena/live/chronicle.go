package live

import (
	"errors"
	"log/slog"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/metrics"
)

// chronicle tells the operator of the turning points in a match between people.
func (t *table) chronicle(events []match.Event) {
	setup := t.match.Setup()
	if !setup.BetweenPeople() {
		return
	}
	for _, e := range events {
		switch {
		case e.Kind != "" && e.Round == 1:
			slog.Info("a match began", "match", t.id, "champion", setup.Contestants[0].Player, "challenger", setup.Contestants[1].Player)
		case e.Pause == match.Fault && e.Round > 0:
			slog.Info("a match was interrupted", "match", t.id, "round", e.Round)
		case e.Result != nil:
			metrics.Results.WithLabelValues(string(e.Result.Ending)).Inc()
			slog.Info("a match ended", "match", t.id, "ending", e.Result.Ending, "scores", t.match.Scores())
		}
	}
}

func (t *table) chronicleFault() {
	if t.err != nil && !errors.Is(t.err, ErrNoMatch) {
		metrics.Faults.WithLabelValues("match").Inc()
		slog.Error("a match stopped", "match", t.id, "error", t.err)
	}
}
