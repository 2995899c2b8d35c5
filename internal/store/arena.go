package store

import (
	"context"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// MatchLog returns an Arena match's log, or [play.ErrNoMatch].
func (s *Store) MatchLog(ctx context.Context, id string) (match.Log, error) {
	stored, err := s.Log(ctx, id)
	if err != nil {
		return match.Log{}, err
	}
	return arena.Read(stored)
}

// recordArena stores what follows from a change to an Arena match, in the transaction that logs it.
func recordArena(t *tx, change play.Change) {
	game, ours := change.Game.(*arena.Game)
	if !ours {
		return
	}
	id, m, absences := change.Match, game.Match, false
	for _, logged := range change.Events {
		e := logged.Data.(*match.Event)
		switch absences = absences || movesAbsences(e); {
		case e.Best != nil:
			recordRound(t, id, m, m.Revealed()[e.Round-1])
		case e.Result != nil:
			settle(t, id, m)
		}
	}
	if absences {
		recordAbsences(t, id, m)
	}
}

func recordRound(t *tx, id string, m *match.Match, r *match.Round) {
	t.exec("INSERT INTO rounds (match_id, number, kind, record) VALUES ($1, $2, $3, $4)", id, r.Number, string(r.Kind), jsonText(r))
	for seat, c := range m.Setup().Contestants {
		meetMissed(t, c.Player, id, r, r.Verdicts[seat])
		if r.Kind == conundrum.Code {
			markSeen(t, c.Player, conundrums, r.Headline())
		}
	}
}
