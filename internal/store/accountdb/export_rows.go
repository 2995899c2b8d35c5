package accountdb

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/archive"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// batches gives some of a table's rows for a player, as JSON objects, as many at a time as may be held at once.
type batches func(ctx context.Context, player string, use func([]json.RawMessage) error) error

// atOnce takes a query that is given the player as $1.
func (s Store) atOnce(query string) batches {
	return func(ctx context.Context, player string, use func([]json.RawMessage) error) error {
		rows, err := store.Collect(ctx, s.DB, scanObject, query, player)
		if err != nil {
			return err
		}
		return use(rows)
	}
}

// byCard is atOnce for a deck, which gains several cards with every match.
func (s Store) byCard(query string) batches {
	return func(ctx context.Context, player string, use func([]json.RawMessage) error) error {
		for last := (struct{ Kind, Item string }{}); ; {
			rows, err := store.Collect(ctx, s.DB, scanObject, query+" AND (kind, item) > ($2, $3) ORDER BY kind, item LIMIT 500", player, last.Kind, last.Item)
			if err != nil || len(rows) == 0 {
				return err
			}
			if err := errors.Join(use(rows), json.Unmarshal(rows[len(rows)-1], &last)); err != nil {
				return err
			}
		}
	}
}

// byMatch reads the rows of each match that a query lists for the player.
func (s Store) byMatch(matches string, read func(ctx context.Context, match, player string) ([]json.RawMessage, error)) batches {
	return func(ctx context.Context, player string, use func([]json.RawMessage) error) error {
		ids, err := store.Collect(ctx, s.DB, store.Column[string], matches+" ORDER BY 1", player)
		for i := 0; err == nil && i < len(ids); i++ {
			var rows []json.RawMessage
			if rows, err = read(ctx, ids[i], player); err == nil {
				err = use(rows)
			}
		}
		return err
	}
}

// eventRows gives a match's events as rows of that table, whether or not they have been archived.
func (s Store) eventRows(ctx context.Context, match, _ string) ([]json.RawMessage, error) {
	events, err := matchdb.New(s.DB).Events(ctx, match)
	return objects(events, err, func(e archive.Row) map[string]any {
		return map[string]any{"match_id": match, "seq": e.Number, "event": json.RawMessage(e.Text)}
	})
}

// roundRows does the same for its rounds.
func (s Store) roundRows(ctx context.Context, match, _ string) ([]json.RawMessage, error) {
	rounds, err := matchdb.New(s.DB).Rounds(ctx, match)
	return objects(rounds, err, func(r archive.Row) map[string]any {
		return map[string]any{"match_id": match, "number": r.Number, "kind": r.Kind, "record": json.RawMessage(r.Text)}
	})
}

func objects(rows []archive.Row, err error, object func(archive.Row) map[string]any) ([]json.RawMessage, error) {
	encoded := make([]json.RawMessage, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		encoded[i], err = json.Marshal(object(rows[i]))
	}
	return encoded, err
}
