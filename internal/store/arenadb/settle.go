package arenadb

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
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
	players := matchdb.HoldersOf(t, id)
	if players.Same() {
		return
	}
	if options.Rated {
		settleRatings(t, id, m, players)
	}
	for _, seat := range players.Seats() {
		addArenaTotals(t, players[seat], arena.Tally(m.Revealed(), seat, result.Winner))
	}
}

// settleRatings counts an opponent whose account is gone as a newcomer, so that deleting it cancels nobody's win.
func settleRatings(t *store.Tx, id string, m *match.Match, players matchdb.Holders) {
	before := [2]integrity.Record{{Rating: rating.Start}, {Rating: rating.Start}}
	for _, seat := range players.Seats() {
		before[seat] = ratingdb.LockRecord(t, players[seat])
	}
	winner, finished := m.Result().Winner, time.Now()
	unearned := winner != play.Nobody && ratingdb.IsUnearned(t, players[winner], players[winner.Other()], finished)
	after := integrity.Settle(before, m.Revealed(), winner, unearned)
	if after[0].Games > before[0].Games { // a match with a shadow-banned player counts for nothing
		contests := arena.Contests(m.Revealed())
		for i := 0; unearned && i < len(contests); i++ {
			contests[i].Unearned[winner] = true
		}
		ratingdb.SettlePools(t, players, contests...)
	}
	for _, seat := range players.Seats() {
		was, is := before[seat], after[seat]
		ratingdb.SaveResult(t, players[seat], is, is.Rating-was.Rating, finished)
		t.Exec(`
			INSERT INTO rating_changes (match_id, seat, player_id, rating_before, rating_after, games, created_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`, id, seat, players[seat], was.Rating, is.Rating, is.Games, finished.UnixMilli())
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
