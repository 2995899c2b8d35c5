package arenadb

import (
	"context"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/wordlistdb"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// MatchLog returns an Arena match's log, or [play.ErrNoMatch].
func (s Store) MatchLog(ctx context.Context, id string) (match.Log, error) {
	stored, err := s.Log(ctx, id)
	if err != nil {
		return match.Log{}, err
	}
	return arena.Read(stored)
}

// Follow stores what follows from a change to an Arena match, in the transaction that logs it.
func Follow(t *store.Tx, change play.Change) {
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
			file(t, id, m)
			settle(t, id, m)
		}
	}
	if absences {
		recordAbsences(t, id, m)
	}
}

func recordRound(t *store.Tx, id string, m *match.Match, r *match.Round) {
	t.Exec("INSERT INTO rounds (match_id, number, kind, record) VALUES ($1, $2, $3, $4)", id, r.Number, string(r.Kind), store.JSON(r))
	for seat, c := range m.Setup().Contestants {
		meetMissed(t, c.Player, id, r, r.Verdicts[seat])
		if r.Kind == conundrum.Code {
			markSeen(t, c.Player, conundrums, r.Headline())
		}
	}
}

// meetMissed lists the words that use all of a revealed round's letters, unless the player found one.
func meetMissed(t *store.Tx, player, matchID string, r *match.Round, offered *round.Verdict) {
	source := wordlist.MissedNine
	if r.Kind == conundrum.Code {
		source = wordlist.MissedConundrum
	}
	if r.Junior && r.Kind != conundrum.Code {
		return // seven letters make no nine
	}
	if offered != nil && offered.Valid && (r.Kind == conundrum.Code || offered.Value == len(r.Rack)) {
		return
	}
	for _, word := range r.Best.Words {
		if len(word) == len(r.Rack) {
			wordlistdb.Meet(t, player, wordlist.Entry{Game: wordlist.Arena, Word: word, Source: source, Ref: matchID, Number: r.Number})
		}
	}
}
