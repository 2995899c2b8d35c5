package api

import (
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
)

// CrypticPuzzle is a clue as the browser plays it.
type CrypticPuzzle struct {
	Version     int    `json:"version"`
	Clue        string `json:"clue"`
	Enumeration string `json:"enumeration"`
	Par         int    `json:"par"`
	// Sealed is the answer, hints and explanation as JSON. Being bytes it is sent
	// in base64, which keeps it from a glance and is no secret from anyone who tries.
	Sealed []byte `json:"sealed"`
}

// CrypticLesson teaches a device. Its first puzzle is worked through, and the rest are for practice.
type CrypticLesson struct {
	Device  string          `json:"device"`
	Puzzles []CrypticPuzzle `json:"puzzles"`
}

// CrypticResult is how a player finished a day's clue.
type CrypticResult struct {
	Date string `json:"date"`
	// Play is the browser's random name for this play.
	Play    string `json:"play"`
	Solved  bool   `json:"solved"`
	Hints   int    `json:"hints"`
	Letters int    `json:"letters"`
	Seconds int    `json:"seconds"`
	// OnDay says that the clue was begun on its own date, and finished by the end of the next.
	OnDay bool `json:"on_day"`
}

// NewCrypticResult gives a result as it is sent.
func NewCrypticResult(r cryptic.Result) CrypticResult {
	return CrypticResult{Date: r.Day.String(), Play: r.Play, Solved: r.Solved, Hints: r.Hints, Letters: r.Letters, Seconds: r.Seconds, OnDay: r.OnDay}
}

// Parse reads a result that was sent.
func (r CrypticResult) Parse() (cryptic.Result, error) {
	day, err := daily.Parse(r.Date)
	return cryptic.Result{Day: day, Play: r.Play, Solved: r.Solved, Hints: r.Hints, Letters: r.Letters, Seconds: r.Seconds, OnDay: r.OnDay}, err
}

// CrypticResults is some or all of a player's results.
type CrypticResults struct {
	Results []CrypticResult `json:"results"`
}

// CrypticStanding is where a player falls among those who have finished a day's clue.
type CrypticStanding struct {
	Players int `json:"players"`
	Solvers int `json:"solvers"`
	// Place is 1 for the first to solve it, and 0 for a player who has not, or did so in an app.
	Place int `json:"place"`
	// Ahead is the percentage of the other players who had more help.
	Ahead int `json:"ahead"`
}
