package arenadb

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/store"
)

// movesAbsences reports whether an event starts, stops or ends a seat's time away.
func movesAbsences(e *match.Event) bool {
	return e.Type == "leave" || e.Type == "return" || e.Type == "pause" || e.Type == "resume" || e.Result != nil
}

// recordAbsences notes by the wall clock, which the log lacks, when each absent player will forfeit. Any page on any node can then say so.
func recordAbsences(t *store.Tx, id string, m *match.Match) {
	if !m.Setup().BetweenPeople() {
		return
	}
	t.Exec("DELETE FROM absences WHERE match_id = $1", id)
	if m.Result() != nil || m.Paused() != "" {
		return
	}
	_, moment := m.Moment()
	for seat, desk := range m.Stage().Desks {
		if desk.Forfeit != nil {
			t.Exec("INSERT INTO absences (match_id, seat, forfeit_at) VALUES ($1, $2, $3)", id, seat, store.Now()+int64(*desk.Forfeit-moment))
		}
	}
}
