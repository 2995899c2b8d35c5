package live

import (
	"errors"
	"log/slog"

	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/play"
)

// logTurningPoint tells the operator of the turning points in a match between people.
func (t *table) logTurningPoint(before play.Status) {
	contestants, after := t.game.Contestants(), t.status
	switch {
	case !contestants.BetweenPeople():
	case after.Outcome != nil && before.Outcome == nil:
		metrics.Results.WithLabelValues(string(after.Outcome.Ending)).Inc()
		slog.Info("a match ended", "match", t.id, "ending", after.Outcome.Ending, "scores", after.Scores)
	case after.Halted && !before.Halted:
		slog.Info("a match was interrupted", "match", t.id, "round", after.Round)
	case after.Round > 0 && before.Round == 0:
		slog.Info("a match began", "match", t.id, "players", t.players())
	}
}

func (t *table) logFault() {
	if t.err != nil && !errors.Is(t.err, play.ErrNoMatch) {
		metrics.Faults.WithLabelValues("match").Inc()
		slog.Error("a match stopped", "match", t.id, "error", t.err)
	}
}

// players lists the ids of the players, by seat.
func (t *table) players() (ids []string) {
	for _, c := range t.game.Contestants() {
		ids = append(ids, c.Player)
	}
	return ids
}
