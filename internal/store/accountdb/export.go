package accountdb

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
)

const ownMatches = "SELECT match_id FROM seats WHERE player_id = $1"

// extract is a query for some of a table's rows, given a player as $1. A table that is too large to hold at once
// has a query for the player's matches too. Then the first is given each match as $1, and the player as $2.
// Events and rounds, which may be archived, have no first query.
type extract struct{ table, query, matches string }

// extracts adds to the holdings the player's own row and their matches, in order of table.
// Until a match ends, its seed, repeats and events hold the deals to come and the opponent's entry.
func extracts() []extract {
	all := []extract{
		{"players", "SELECT id, name, avatar, colour, bio, region, " + fullSettings() + " AS settings, created_at FROM players WHERE id = $1", ""},
		{"matches", `SELECT id, game, log_version, options, CASE WHEN ending IS NOT NULL THEN seed END AS seed,
			CASE WHEN ending IS NOT NULL THEN repeats ELSE 'null' END AS repeats, listed, round, ending, winner, created_at, finished_at FROM matches WHERE id IN (` + ownMatches + ") ORDER BY created_at", ""},
		{"rounds", "", ownMatches},
		{"events", "", "SELECT id FROM matches WHERE ending IS NOT NULL AND id IN (" + ownMatches + ")"},
	}
	for _, h := range holdings {
		e := extract{table: h.table, query: fmt.Sprintf("SELECT %s FROM %s WHERE %s = $1", h.export, h.table, h.column)}
		if h.table == "uplink_matches" { // each row holds a whole log
			e.query = "SELECT " + h.export + " FROM uplink_matches WHERE match_id = $1 AND player_id = $2"
			e.matches = "SELECT match_id FROM uplink_matches WHERE player_id = $1"
		}
		if h.export != "" {
			all = append(all, e)
		}
	}
	slices.SortStableFunc(all, func(a, b extract) int { return strings.Compare(a.table, b.table) })
	return all
}

// ExportPlayer writes every row about a player that they may see, as the JSON of an [account.Export].
// No query is open while it writes, so a slow download holds up nobody else.
func (s Store) ExportPlayer(ctx context.Context, player string, w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10) // it keeps its first error, for every later write to return
	fmt.Fprintf(out, `{"version":%d,"exported":%s,"tables":{`, account.ExportVersion, store.JSON(time.Now().UTC()))
	var table, closing, comma string
	for _, e := range extracts() {
		if e.table != table {
			fmt.Fprintf(out, "%s%q:[", closing, e.table)
			table, closing, comma = e.table, "],", ""
		}
		err := s.eachRow(ctx, e, player, func(row []byte) error {
			_, err := fmt.Fprintf(out, "%s%s", comma, row)
			comma = ","
			return err
		})
		if err != nil {
			return fmt.Errorf("exporting %s: %w", e.table, err)
		}
	}
	fmt.Fprintln(out, "]}}")
	return out.Flush()
}

func (s Store) eachRow(ctx context.Context, e extract, player string, use func(row []byte) error) error {
	read := func(args ...any) error {
		rows, err := store.Collect(ctx, s.DB, scanObject, e.query, args...)
		for i := 0; err == nil && i < len(rows); i++ {
			err = use(rows[i])
		}
		return err
	}
	if e.table == "training_cards" {
		return s.eachCard(ctx, e.query, player, use)
	} else if e.matches == "" {
		return read(player)
	}
	matches, err := store.Collect(ctx, s.DB, store.Column[string], e.matches+" ORDER BY 1", player)
	for i := 0; err == nil && i < len(matches); i++ {
		if e.query == "" {
			err = s.eachLogged(ctx, e.table, matches[i], use)
		} else {
			err = read(matches[i], player)
		}
	}
	return err
}
