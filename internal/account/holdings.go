package account

import (
	"context"
	"encoding/json"
	"io"
	"time"
)

// Summary is what an account holds, in brief.
type Summary struct {
	Identities []Identity `json:"identities"`
	// Devices counts the sessions that have not expired.
	Devices int `json:"devices"`
	// Matches and Fives count finished games, and Cryptics solved clues.
	Matches  int `json:"matches"`
	Fives    int `json:"fives"`
	Cryptics int `json:"cryptics"`
}

// ExportVersion changes only if a table or column of an [Export] is removed or changes its meaning.
const ExportVersion = 1

// Export is everything held about a player that they may see.
type Export struct {
	Version  int       `json:"version"`
	Exported time.Time `json:"exported"`
	// Tables holds rows by table, each an object of its columns. Times are Unix milliseconds.
	Tables map[string][]json.RawMessage `json:"tables"`
}

// Summary returns what a player's account holds.
func (s Service) Summary(ctx context.Context, player string) (Summary, error) {
	return s.Store.AccountSummary(ctx, player)
}

// Export writes everything held about a player, as the JSON of an [Export]. A refusal comes before anything is written.
func (s Service) Export(ctx context.Context, player string, w io.Writer) error {
	if err := s.take(ctx, exportsOfPlayer, player); err != nil {
		return err
	}
	return s.Store.ExportPlayer(ctx, player, w)
}

// SignOut ends the caller's session, or every one of their player's.
func (s Service) SignOut(ctx context.Context, c Caller, everywhere bool) error {
	if everywhere {
		return s.Store.EndSessions(ctx, c.Player)
	}
	return s.Store.EndSession(ctx, hash(c.Token))
}

// Delete removes a player for good. Their opponents keep their matches, against nobody.
func (s Service) Delete(ctx context.Context, player string) error {
	return s.Store.DeletePlayer(ctx, player)
}
