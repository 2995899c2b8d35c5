package store

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

// settle applies a finished match to its players. It runs in the transaction
// that stores the final event, whose key lets that happen only once.
func settle(t *tx, id string, m *match.Match) {
	options, result := m.Setup().Rules, m.Result()
	if options.Practice || m.Setup().Shared() || result.Ending == play.Void {
		return
	}
	people := seatedPeople(t, id)
	// One person holds both seats if a guest signed in to their opponent's account.
	if len(people) == 2 && people[0].player == people[1].player {
		return
	}
	if options.Rated {
		settleRatings(t, id, m, people)
	}
	for _, p := range people {
		addArenaTotals(t, p.player, arena.Tally(m.Revealed(), p.seat, result.Winner))
	}
}

type seatedPerson struct {
	seat   play.Seat
	player string
}

// seatedPeople returns who holds the seats now, after any sign-in or deletion
// during the match. They come in order of id, the order in which rows are locked.
func seatedPeople(t *tx, id string) (people []seatedPerson) {
	for _, seat := range []play.Seat{match.Champion, match.Challenger} {
		p := seatedPerson{seat: seat}
		if t.err == nil {
			t.err = t.sql.QueryRow("SELECT COALESCE(max(player_id), '') FROM seats WHERE match_id = $1 AND seat = $2", id, seat).Scan(&p.player)
		}
		if p.player != "" {
			people = append(people, p)
		}
	}
	slices.SortFunc(people, func(a, b seatedPerson) int { return cmp.Compare(a.player, b.player) })
	return people
}

// settleRatings counts an opponent whose account is gone as a newcomer, so that deleting it cancels nobody's win.
func settleRatings(t *tx, id string, m *match.Match, people []seatedPerson) {
	before := [2]integrity.Record{{Rating: rating.Start}, {Rating: rating.Start}}
	for _, p := range people {
		before[p.seat] = lockRecord(t, p.player)
	}
	winner, finished := m.Result().Winner, time.Now()
	after := integrity.Settle(before, m.Revealed(), winner, isUnearned(t, id, winner, finished))
	for _, p := range people {
		was, is := before[p.seat], after[p.seat]
		saveRecord(t, p.player, is)
		t.exec(`
			UPDATE standings SET idle_since = $2, week = $3, week_gain = $4 + CASE WHEN week = $3 THEN week_gain ELSE 0 END
			WHERE player_id = $1`, p.player, finished.UnixMilli(), rating.WeekOf(finished).UnixMilli(), is.Rating-was.Rating)
		t.exec(`
			INSERT INTO rating_changes (match_id, seat, player_id, rating_before, rating_after, games, created_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`, id, p.seat, p.player, was.Rating, is.Rating, is.Games, finished.UnixMilli())
		relistStanding(t, p.player)
	}
}

// lockRecord reads a player's record, which nobody else can then change until the transaction ends.
func lockRecord(t *tx, player string) (r integrity.Record) {
	t.exec(`
		INSERT INTO standings (player_id, rating) VALUES ($1, $2)
		ON CONFLICT (player_id) DO UPDATE SET games = standings.games`, player, rating.Start)
	if t.err == nil {
		r, t.err = scanRecord(t.sql.QueryRow(recordQuery, player))
	}
	return r
}

// saveRecord stores a record that lockRecord has read.
func saveRecord(t *tx, player string, r integrity.Record) {
	i := r.Integrity
	t.exec("UPDATE standings SET rating = $2, games = $3, warnings = $4, banned = $5 WHERE player_id = $1",
		player, r.Rating, r.Games, i.Warnings, oneIf(r.Banned))
	t.exec(`
		INSERT INTO integrity (player_id, maxima, nines, buzzes, shadowed) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (player_id) DO UPDATE SET maxima = $2, nines = $3, buzzes = $4, shadowed = $5`,
		player, i.Maxima, i.Nines, i.Buzzes, oneIf(i.Shadowed))
}
