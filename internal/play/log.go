package play

import (
	"context"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/reason"
)

// ErrNoMatch says that a match does not exist, or is not this player's.
var ErrNoMatch = reason.New("match.missing")

// Setup is all that is fixed before a match begins, as it is stored.
type Setup struct {
	// Game names the game, and Version the format of its events.
	Game    string
	Version int
	// Rules, and any Deals that are dictated rather than drawn from the Seed, are in the game's own JSON.
	Rules, Deals json.RawMessage
	Seed         Seed
	Contestants  Contestants
}

// Log is a whole match as it is stored.
type Log struct {
	ID string
	Setup
	Events []json.RawMessage
}

// Opener brings a match back from its log, ready to go on.
type Opener func(context.Context, Log) (Game, error)

// Games holds the opener of each game, by the name that its logs carry.
type Games map[string]Opener

// Change is some events, and the game as they left it.
type Change struct {
	Match  string
	Game   Game
	Events []Event
	// Before is the game's status before the events.
	Before Status
}

// Creator stores new matches.
type Creator interface {
	CreateMatch(ctx context.Context, id string, setup Setup) error
}
