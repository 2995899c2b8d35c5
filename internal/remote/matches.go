package remote

import (
	"bytes"
	"context"
	"net/http"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// Matches returns the player's latest matches, the newest first.
func (c Client) Matches(ctx context.Context) ([]arenaapi.ListedMatch, error) {
	answer, err := get[arenaapi.Matches](ctx, c, "/matches")
	return answer.Matches, err
}

// NewMatch makes a match against the computer, or Practice, and returns its id.
func (c Client) NewMatch(ctx context.Context, asked arenaapi.NewMatch) (string, error) {
	created, err := call[arenaapi.CreatedMatch](ctx, c, http.MethodPost, "/matches", asked)
	return created.ID, err
}

// MatchLog returns the log of one of the player's matches. Until the match is over it is refused with "log.forbidden".
func (c Client) MatchLog(ctx context.Context, id string) (match.Log, error) {
	response, err := c.send(ctx, http.MethodGet, "/matches/"+segment(id)+"/log", nil)
	if err != nil {
		return match.Log{}, err
	}
	defer response.Body.Close()
	text, err := read(response)
	if err != nil {
		return match.Log{}, err
	}
	return match.ReadLog(bytes.NewReader(text))
}

// RatingChanges returns what one of the player's matches did to each seat's rating, which is nothing until a rated one ends.
func (c Client) RatingChanges(ctx context.Context, id string) ([]arenaapi.RatingChange, error) {
	answer, err := get[arenaapi.RatingChanges](ctx, c, "/matches/"+segment(id)+"/ratings")
	return answer.Changes, err
}
