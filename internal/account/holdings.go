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
func (d Desk) Summary(ctx context.Context, player string) (Summary, error) {
	return d.Store.AccountSummary(ctx, player)
}

// Export writes everything held about a player, as the JSON of an [Export]. A refusal comes before anything is written.
func (d Desk) Export(ctx context.Context, player string, w io.Writer) error {
	if err := d.take(ctx, exportsOfPlayer, player); err != nil {
		return err
	}
	return d.Store.ExportPlayer(ctx, player, w)
}

// SignOut ends the caller's session, or every one of their player's.
func (d Desk) SignOut(ctx context.Context, c Caller, everywhere bool) error {
	if everywhere {
		return d.Store.EndSessions(ctx, c.Player)
	}
	return d.Store.EndSession(ctx, hash(c.Token))
}

// Delete removes a player for good. Their opponents keep their matches, against nobody.
func (d Desk) Delete(ctx context.Context, player string) error {
	return d.Store.DeletePlayer(ctx, player)
}
