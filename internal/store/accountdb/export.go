package accountdb

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
)

const ownMatches = "SELECT match_id FROM seats WHERE player_id = $1"

// matchRows withholds a match's seed and repeats until it ends.
const matchRows = `SELECT id, game, log_version, options, CASE WHEN ending IS NOT NULL THEN seed END AS seed,
	CASE WHEN ending IS NOT NULL THEN repeats ELSE 'null' END AS repeats, listed, round, ending, winner, created_at, finished_at
	FROM matches WHERE id IN (` + ownMatches + ") ORDER BY created_at"

func playerRow() string {
	return "SELECT id, name, avatar, colour, bio, region, " + fullSettings() + " AS settings, created_at FROM players WHERE id = $1"
}

func (h holding) rows() string {
	return fmt.Sprintf("SELECT %s FROM %s WHERE %s = $1", h.export, h.table, h.column)
}

// extract is some of a table's rows.
type extract struct {
	table string
	rows  batches
}

// extracts adds to the holdings the player's own row and their matches, in order of table.
// Until a match ends, its events hold the deals to come and the opponent's entry.
func (s Store) extracts() []extract {
	all := []extract{
		{"players", s.atOnce(playerRow())},
		{"matches", s.atOnce(matchRows)},
		{"rounds", s.byMatch(ownMatches, s.roundRows)},
		{"events", s.byMatch("SELECT id FROM matches WHERE ending IS NOT NULL AND id IN ("+ownMatches+")", s.eventRows)},
	}
	for _, h := range holdings {
		if h.export != "" {
			all = append(all, extract{h.table, s.held(h)})
		}
	}
	slices.SortStableFunc(all, func(a, b extract) int { return strings.Compare(a.table, b.table) })
	return all
}

func (s Store) held(h holding) batches {
	query := h.rows()
	switch h.table {
	case "training_cards":
		return s.byCard(query)
	case "uplink_matches": // each row holds a whole log
		return s.byMatch("SELECT match_id FROM uplink_matches WHERE player_id = $1", func(ctx context.Context, match, player string) ([]json.RawMessage, error) {
			return store.Collect(ctx, s.DB, scanObject, query+" AND match_id = $2", player, match)
		})
	}
	return s.atOnce(query)
}

// ExportPlayer writes every row about a player that they may see, as the JSON of an [account.Export].
// No query is open while it writes, so a slow download holds up nobody else.
func (s Store) ExportPlayer(ctx context.Context, player string, w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10) // it keeps its first error, for every later write to return
	fmt.Fprintf(out, `{"version":%d,"exported":%s,"tables":{`, account.ExportVersion, store.JSON(time.Now().UTC()))
	var table, closing, comma string
	for _, e := range s.extracts() {
		if e.table != table {
			fmt.Fprintf(out, "%s%q:[", closing, e.table)
			table, closing, comma = e.table, "],", ""
		}
		err := e.rows(ctx, player, func(rows []json.RawMessage) (err error) {
			for _, row := range rows {
				_, err = fmt.Fprintf(out, "%s%s", comma, row)
				comma = ","
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("exporting %s: %w", e.table, err)
		}
	}
	fmt.Fprintln(out, "]}}")
	return out.Flush()
}
