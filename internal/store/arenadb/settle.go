package arenadb

import (
	"cmp"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

// settle applies a finished match to its players. It runs in the transaction
// that stores the final event, which can happen only once.
func settle(t *store.Tx, id string, m *match.Match) {
	options, result := m.Setup().Rules, m.Result()
	if options.Tournament != "" {
		t.Exec("UPDATE matches SET repeats = $2 WHERE id = $1", id, store.JSON(m.SpentRepeats()))
	}
	// Deals that are set again count for nothing, and nor does a tournament's board that never began.
	begun, _ := m.Moment()
	if options.Practice || len(m.Setup().Repeats) > 0 && (options.Tournament == "" || begun == 0) || m.Setup().Shared() || result.Ending == play.Void {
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
func seatedPeople(t *store.Tx, id string) (people []seatedPerson) {
	for _, seat := range []play.Seat{match.Champion, match.Challenger} {
		p := seatedPerson{seat: seat}
		p.player = t.Text("SELECT COALESCE(max(player_id), '') FROM seats WHERE match_id = $1 AND seat = $2", id, seat)
		if p.player != "" {
			people = append(people, p)
		}
	}
	slices.SortFunc(people, func(a, b seatedPerson) int { return cmp.Compare(a.player, b.player) })
	return people
}

// settleRatings counts an opponent whose account is gone as a newcomer, so that deleting it cancels nobody's win.
func settleRatings(t *store.Tx, id string, m *match.Match, people []seatedPerson) {
	before := [2]integrity.Record{{Rating: rating.Start}, {Rating: rating.Start}}
	for _, p := range people {
		before[p.seat] = ratingdb.LockRecord(t, p.player)
	}
	winner, finished := m.Result().Winner, time.Now()
	unearned := ratingdb.IsUnearned(t, id, winner, finished)
	after := integrity.Settle(before, m.Revealed(), winner, unearned)
	if after[0].Games > before[0].Games { // a match with a shadow-banned player counts for nothing
		settlePools(t, m, people, unearned)
	}
	for _, p := range people {
		was, is := before[p.seat], after[p.seat]
		ratingdb.SaveRecord(t, p.player, is)
		t.Exec(`
			UPDATE standings SET idle_since = $2, week = $3, week_gain = $4 + CASE WHEN week = $3 THEN week_gain ELSE 0 END
			WHERE player_id = $1`, p.player, finished.UnixMilli(), rating.WeekOf(finished).UnixMilli(), is.Rating-was.Rating)
		t.Exec(`
			INSERT INTO rating_changes (match_id, seat, player_id, rating_before, rating_after, games, created_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`, id, p.seat, p.player, was.Rating, is.Rating, is.Games, finished.UnixMilli())
		ratingdb.Relist(t, p.player)
	}
}

func settlePools(t *store.Tx, m *match.Match, people []seatedPerson, unearned bool) {
	var players [2]string
	for _, p := range people {
		players[p.seat] = p.player
	}
	for _, contest := range arena.Contests(m.Revealed()) {
		if unearned {
			contest.Unearned[m.Result().Winner] = true
		}
		ratingdb.SettlePool(t, players, contest)
	}
}

func addArenaTotals(t *store.Tx, player string, n rating.Totals) {
	t.Exec(`
		INSERT INTO arena_totals AS old (player_id, earned_as, wins, losses, draws, words, letters, targets, exact, solved, buzz_millis)
		VALUES ($1, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (player_id, earned_as) DO UPDATE SET
			wins = old.wins + $2, losses = old.losses + $3, draws = old.draws + $4,
			words = old.words + $5, letters = old.letters + $6, targets = old.targets + $7, exact = old.exact + $8,
			solved = old.solved + $9, buzz_millis = old.buzz_millis + $10`,
		player, n.Wins, n.Losses, n.Draws, n.Words, n.Letters, n.Targets, n.Exact, n.Solved, n.BuzzMillis)
}
