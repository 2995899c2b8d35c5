package wordlistdb

import (
	"context"
	"database/sql"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/wordlist"
)

const newestFirst = "ORDER BY met_at DESC, number DESC, word, game"

// MetWords lists a player's word list, newest first.
func (s Store) MetWords(ctx context.Context, player string) ([]wordlist.Entry, error) {
	return s.entries(ctx, newestFirst, player)
}

// Headwords is [Store.MetWords] in brief.
func (s Store) Headwords(ctx context.Context, player string) ([]wordlist.Headword, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, h *wordlist.Headword) error { return row.Scan(&h.Word, &h.Clue, (*string)(&h.Game)) },
		"SELECT word, clue, game FROM met_words WHERE player_id = $1 "+newestFirst, player)
}

// MetWord returns one entry, which has no Word if it is not on the list.
func (s Store) MetWord(ctx context.Context, player string, game wordlist.Game, word string) (wordlist.Entry, error) {
	found, err := s.entries(ctx, "AND game = $2 AND word = $3", player, string(game), word)
	return store.First(found, err, nil)
}

func (s Store) entries(ctx context.Context, rest string, args ...any) ([]wordlist.Entry, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, e *wordlist.Entry) error {
		return row.Scan(&e.Game, &e.Word, &e.Source, &e.Ref, &e.Number, &e.Clue, store.FromMillis(&e.Met))
	}, "SELECT game, word, source, ref, number, clue, met_at FROM met_words WHERE player_id = $1 "+rest, args...)
}

// RemoveMetWord takes a word off a player's list.
func (s Store) RemoveMetWord(ctx context.Context, player string, game wordlist.Game, word string) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM met_words WHERE player_id = $1 AND game = $2 AND word = $3", player, string(game), word)
	})
}

// Meet does nothing for the computer, or for a player who has left in the middle of a match.
func Meet(t *store.Tx, player string, e wordlist.Entry) {
	t.Exec(`INSERT INTO met_words (player_id, game, word, source, ref, number, clue, met_at)
		SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM players WHERE id = $1
		ON CONFLICT (player_id, game, word) DO UPDATE
		SET source = excluded.source, ref = excluded.ref, number = excluded.number, clue = excluded.clue, met_at = excluded.met_at`,
		player, string(e.Game), e.Word, string(e.Source), e.Ref, e.Number, e.Clue, store.Now())
}
