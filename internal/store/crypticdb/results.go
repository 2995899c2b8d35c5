package crypticdb

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crowddb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
	"github.com/wordhall/wordhall/internal/store/wordlistdb"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// AddCrypticResults keeps and tallies those results that are the player's first for their day.
func (s Store) AddCrypticResults(ctx context.Context, player string, results []cryptic.Result, from daily.Source) error {
	// Every batch locks the days' totals in one order, so that no two can wait for each other.
	results = slices.SortedStableFunc(slices.Values(results), func(a, b cryptic.Result) int { return cmp.Compare(a.Day, b.Day) })
	answers, err := s.crypticAnswers(ctx, results)
	if err != nil {
		return err
	}
	return s.Write(ctx, func(t *store.Tx) {
		playerdb.Lock(t, player)
		for i, r := range results {
			if !insertCrypticResult(t, player, r) {
				continue
			}
			wordlistdb.Meet(t, player, answers[i])
			if !inheritCrypticPlace(t, player, r) {
				tallyCrypticResult(t, player, r, from)
			}
		}
	})
}

// insertCrypticResult reports whether the result was the player's first for its day.
func insertCrypticResult(t *store.Tx, player string, r cryptic.Result) bool {
	return t.Exec(`
		INSERT INTO cryptic_results (player_id, day, play_id, solved, hints, letters, seconds, on_day, place, recorded_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9) ON CONFLICT DO NOTHING`,
		player, r.Day, r.Play, r.Solved, r.Hints, r.Letters, r.Seconds, r.OnDay, store.Now()) == 1
}

// inheritCrypticPlace reports whether the play was counted under another player,
// as when a browser has lost its cookie, and if so keeps the place that it had.
func inheritCrypticPlace(t *store.Tx, player string, r cryptic.Result) bool {
	return t.Exec(`
		UPDATE cryptic_results SET place = earlier.place
		FROM (SELECT place FROM cryptic_results WHERE play_id = $3 AND day = $2 AND player_id <> $1 LIMIT 1) AS earlier
		WHERE player_id = $1 AND day = $2`, player, r.Day, r.Play) == 1
}

// tallyCrypticResult gives a solver the next place. One past their source's share leaves it for the next solver too.
func tallyCrypticResult(t *store.Tx, player string, r cryptic.Result, from daily.Source) {
	counts := crowddb.Join(t, "cryptic "+r.Day.String(), from)
	if counts {
		t.Exec(`INSERT INTO cryptic_tallies (day, help, players) VALUES ($1, $2, 1)
			ON CONFLICT (day, help) DO UPDATE SET players = cryptic_tallies.players + 1`, r.Day, r.Help())
	}
	if !r.Solved {
		return
	}
	if counts {
		t.Exec(`INSERT INTO cryptic_days (day, solvers) VALUES ($1, 1)
			ON CONFLICT (day) DO UPDATE SET solvers = cryptic_days.solvers + 1`, r.Day)
	}
	t.Exec(`UPDATE cryptic_results SET place = $3 + COALESCE((SELECT solvers FROM cryptic_days WHERE day = $2), 0)
		WHERE player_id = $1 AND day = $2`, player, r.Day, store.OneIf(!counts))
}

// CrypticResults lists a player's results from one day to another, in order.
func (s Store) CrypticResults(ctx context.Context, player string, first, last daily.Day) ([]cryptic.Result, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, r *cryptic.Result) error {
		return row.Scan(&r.Day, &r.Play, &r.Solved, &r.Hints, &r.Letters, &r.Seconds, &r.OnDay, &r.Place)
	}, `SELECT day, play_id, solved, hints, letters, seconds, on_day, place FROM cryptic_results
		WHERE player_id = $1 AND day BETWEEN $2 AND $3 ORDER BY day`, player, first, last)
}

// CrypticTally counts a day's players by the help that they had.
func (s Store) CrypticTally(ctx context.Context, day daily.Day) (map[int]int, error) {
	return store.CollectMap(ctx, s.DB, store.Pair[int, int], "SELECT help, players FROM cryptic_tallies WHERE day = $1", day)
}

// AddOfflineCryptic keeps a result, outside the tally and with no place, if it is the player's first for its day.
func (s Store) AddOfflineCryptic(ctx context.Context, player string, r cryptic.Result) error {
	return s.Write(ctx, func(t *store.Tx) { insertCrypticResult(t, player, r) })
}

// crypticAnswers gives an entry for each result. A browser reports no answer, so it is read from the schedule.
func (s Store) crypticAnswers(ctx context.Context, results []cryptic.Result) ([]wordlist.Entry, error) {
	answers := make([]wordlist.Entry, len(results))
	for i, r := range results {
		clue, err := cryptic.Schedule{Runs: s}.Clue(ctx, r.Day)
		if err != nil {
			return nil, err
		}
		answers[i] = wordlist.Entry{
			Game: wordlist.Cryptic, Word: strings.ToLower(clue.Answer), Source: wordlist.CrypticDay,
			Ref: r.Day.String(), Number: int(r.Day), Clue: clue.Text + " (" + clue.Enumeration() + ")",
		}
	}
	return answers, nil
}
