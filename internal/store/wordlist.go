package store

import (
	"context"
	"database/sql"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// MetWords lists a player's word list, newest first.
func (s *Store) MetWords(ctx context.Context, player string) ([]wordlist.Entry, error) {
	return collect(ctx, s, func(row *sql.Rows, e *wordlist.Entry) error {
		return row.Scan(&e.Game, &e.Word, &e.Source, &e.Ref, &e.Number, &e.Clue, fromMillis{&e.Met})
	}, "SELECT game, word, source, ref, number, clue, met_at FROM met_words WHERE player_id = $1 ORDER BY met_at DESC, number DESC, word, game", player)
}

// RemoveMetWord takes a word off a player's list.
func (s *Store) RemoveMetWord(ctx context.Context, player string, game wordlist.Game, word string) error {
	return s.write(ctx, func(t *tx) {
		t.exec("DELETE FROM met_words WHERE player_id = $1 AND game = $2 AND word = $3", player, string(game), word)
	})
}

// meet does nothing for the computer, or for a player who has left in the middle of a match.
func meet(t *tx, player string, e wordlist.Entry) {
	t.exec(`INSERT INTO met_words (player_id, game, word, source, ref, number, clue, met_at)
		SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM players WHERE id = $1
		ON CONFLICT (player_id, game, word) DO UPDATE
		SET source = excluded.source, ref = excluded.ref, number = excluded.number, clue = excluded.clue, met_at = excluded.met_at`,
		player, string(e.Game), e.Word, string(e.Source), e.Ref, e.Number, e.Clue, now())
}

// meetMissed lists the words that use all of a revealed round's letters, unless the player found one.
func meetMissed(t *tx, player, matchID string, r *match.Round, offered *round.Verdict) {
	source := wordlist.MissedNine
	if r.Kind == conundrum.Code {
		source = wordlist.MissedConundrum
	}
	if offered != nil && offered.Valid && (r.Kind == conundrum.Code || offered.Value == len(r.Rack)) {
		return
	}
	for _, word := range r.Best.Words {
		if len(word) == len(r.Rack) {
			meet(t, player, wordlist.Entry{Game: wordlist.Arena, Word: word, Source: source, Ref: matchID, Number: r.Number})
		}
	}
}

func meetFivesAnswer(t *tx, g fives.Game) {
	source := wordlist.FivesDay
	if g.Kind == fives.AfterPlay {
		source = wordlist.FivesAfterPlay
	}
	meet(t, g.Player, wordlist.Entry{Game: wordlist.Fives, Word: g.Word, Source: source, Ref: g.ID, Number: int(g.Day)})
}

// crypticAnswers gives an entry for each result. A browser reports no answer, so it is read from the schedule.
func (s *Store) crypticAnswers(ctx context.Context, results []cryptic.Result) ([]wordlist.Entry, error) {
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
