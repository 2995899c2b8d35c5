package play

// Ending is how a game came to end.
type Ending string

// The endings. A game that is Stopped has no loser. One is Forfeited by staying away,
// and Void if it is abandoned before it has truly begun, or after a fault of the server's.
const (
	PlayedOut Ending = "played"
	Resigned  Ending = "resigned"
	Stopped   Ending = "stopped"
	Forfeited Ending = "forfeited"
	Void      Ending = "void"
)

// Outcome is how a game ended. Winner is Nobody after a draw, and when playing alone.
type Outcome struct {
	Winner Seat   `json:"winner"`
	Ending Ending `json:"ending"`
}
