package arenadb

import (
	"context"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// matchesSearched bounds the search for a player's recent answers.
const matchesSearched = 50

// RecentAnswers returns up to limit of a player's answers, newest first, from the matches that show their form.
func (s Store) RecentAnswers(ctx context.Context, player string, limit int) (recent []cpu.Answer, err error) {
	listings, err := s.listings(ctx, "AND round > 0 AND "+atMostTwoSeats, player, matchesSearched)
	if err != nil {
		return nil, err
	}
	for _, l := range listings {
		if len(recent) == limit || !l.ShowsForm() {
			continue
		}
		rounds, err := s.Rounds(ctx, l.ID)
		for i := len(rounds) - 1; err == nil && i >= 0 && len(recent) < limit; i-- {
			answer := cpu.Answer{Round: new(match.Round), Seat: l.Seat}
			err = json.Unmarshal([]byte(rounds[i].Text), answer.Round)
			recent = append(recent, answer)
		}
		if err != nil {
			return nil, err
		}
	}
	return recent, nil
}

// In a crowd people come and go, so a round with no answer may be one that its seat never saw.
const atMostTwoSeats = "NOT EXISTS (SELECT 1 FROM seats third WHERE third.match_id = mine.match_id AND third.seat = 2)"
