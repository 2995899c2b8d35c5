package lobbydb

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

// seatedColumns is [socialdb.PersonColumns] for a seat, whose player may be gone.
const seatedColumns = `COALESCE(players.id, ''), COALESCE(players.name, ''), COALESCE(players.avatar, ''), COALESCE(players.colour, ''),
	standings.rating, COALESCE(standings.games, 0)`

// LiveMatch returns a player's unfinished match against a person, or nil.
func (s Store) LiveMatch(ctx context.Context, player string, at time.Time) (*api.LiveMatch, error) {
	found, err := store.Collect(ctx, s.DB, func(row *sql.Rows, m *api.LiveMatch) error {
		var forfeit sql.Null[int64]
		err := socialdb.ScanPerson(row, &m.Opponent, &m.ID, &m.Game, &m.Begun, &forfeit)
		if forfeit.Valid {
			m.TimeLeft = new(max(forfeit.V-at.UnixMilli(), 0))
		}
		return err
	}, "SELECT "+seatedColumns+`, matches.id, game, matches.round > 0, forfeit_at
		FROM`+matchdb.Meetings+"LEFT JOIN players ON players.id = theirs.player_id"+socialdb.WithStanding+`
		LEFT JOIN absences ON absences.match_id = mine.match_id AND absences.seat = mine.seat
		WHERE mine.player_id = $1 AND mine.created_at > $2 AND `+matchdb.InPlay("mine.match_id")+` ORDER BY mine.created_at DESC LIMIT 1`, player, matchdb.DayBefore(at))
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// RatedOut is the condition that the players $1 and $2 have played $4 rated matches since $3.
const RatedOut = "(SELECT count(*) FROM" + matchdb.Meetings + `JOIN pairings ON pairings.match_id = matches.id
	WHERE mine.player_id = $1 AND theirs.player_id = $2 AND mine.created_at > $3 AND rated AND ending <> 'void') >= $4`

// checkPair refuses a match that a player may not have with another. Both must be locked.
func checkPair(t *store.Tx, player, other string, rated bool, at time.Time) {
	t.RefuseIf(lobby.ErrPlaying, matchdb.Playing("$1", "$2"), player, matchdb.DayBefore(at))
	t.RefuseIf(social.ErrUnavailable, socialdb.EitherBlocks, player, other)
	t.RefuseIf(lobby.ErrBusy, matchdb.Playing("$1", "$2"), other, matchdb.DayBefore(at))
	if rated {
		t.RefuseIf(lobby.ErrPairLimit, RatedOut, player, other, matchdb.DayBefore(at), lobby.MaxRatedPerDay)
	}
}

// Pair claims a challenge and creates its match, or does neither.
func (s Store) Pair(ctx context.Context, p lobby.Pairing, at time.Time) error {
	c := p.Challenge
	return s.Write(ctx, func(t *store.Tx) {
		socialdb.LockPlayers(t, p.Acceptor, c.From.ID)
		claim := func(id string) bool {
			return t.Exec("UPDATE challenges SET status = 'taken' WHERE id = $1 AND status = 'open' AND expires_at > $2", id, at.UnixMilli()) > 0
		}
		if !claim(c.ID) || p.Search != "" && !claim(p.Search) {
			t.RefuseIf(lobby.ErrPlaying, matchdb.Playing("$1", "$2"), p.Acceptor, matchdb.DayBefore(at))
			t.RefuseIf(lobby.ErrTaken, "EXISTS (SELECT 1 FROM challenges WHERE id = $1 AND status = 'taken')", c.ID)
			t.Fail(lobby.ErrGone)
		}
		checkPair(t, p.Acceptor, c.From.ID, c.Rated(), at)
		t.Exec("DELETE FROM challenges WHERE player_id = $1 AND id <> $2", p.Acceptor, p.Search)
		matchdb.Create(t, p.Match, p.Setup)
		if c.Audience == api.Public || c.Audience == api.Nearest {
			List(t, p.Match)
		}
		t.Exec("INSERT INTO pairings (match_id, terms, rated) VALUES ($1, $2, $3)", p.Match, termsText(c.Terms), c.Rated())
	})
}

// MatchTerms returns the terms of a player's match against a person, addressed to that person, or [play.ErrNoMatch].
func (s Store) MatchTerms(ctx context.Context, id, player string) (terms api.Terms, err error) {
	err = s.Row(ctx, "SELECT COALESCE(terms, '{}'), game, options, COALESCE(theirs.player_id, '') FROM"+matchdb.Meetings+`
		LEFT JOIN pairings ON pairings.match_id = matches.id WHERE mine.match_id = $1 AND mine.player_id = $2`, id, player).
		Scan(store.FromJSON(&terms), &terms.Game, store.FromJSON(&terms.Options), &terms.To)
	if errors.Is(err, sql.ErrNoRows) {
		err = play.ErrNoMatch
	}
	return terms, err
}
