// Package crypticapi holds the types that travel between Daily Cryptic and its clients.
package crypticapi

import (
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
)

// Puzzle is a clue as the browser plays it.
type Puzzle struct {
	Version     int    `json:"version"`
	Clue        string `json:"clue"`
	Enumeration string `json:"enumeration"`
	Par         int    `json:"par"`
	// Sealed is the answer, hints and explanation as JSON. Being bytes it is sent
	// in base64, which keeps it from a glance and is no secret from anyone who tries.
	Sealed []byte `json:"sealed"`
}

// Lesson teaches a device. Its first puzzle is worked through, and the rest are for practice.
type Lesson struct {
	Device  string   `json:"device"`
	Puzzles []Puzzle `json:"puzzles"`
}

// Result is how a player finished a day's clue.
type Result struct {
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

// NewResult gives a result as it is sent.
func NewResult(r cryptic.Result) Result {
	return Result{Date: r.Day.String(), Play: r.Play, Solved: r.Solved, Hints: r.Hints, Letters: r.Letters, Seconds: r.Seconds, OnDay: r.OnDay}
}

// Parse reads a result that was sent.
func (r Result) Parse() (cryptic.Result, error) {
	day, err := daily.Parse(r.Date)
	return cryptic.Result{Day: day, Play: r.Play, Solved: r.Solved, Hints: r.Hints, Letters: r.Letters, Seconds: r.Seconds, OnDay: r.OnDay}, err
}

// Results is some or all of a player's results.
type Results struct {
	Results []Result `json:"results"`
}

// Standing is where a player falls among those who have finished a day's clue.
type Standing struct {
	Players int `json:"players"`
	Solvers int `json:"solvers"`
	// Place is 1 for the first to solve it, and 0 for a player who has not, or did so in an app.
	Place int `json:"place"`
	// Ahead is the percentage of the other players who had more help.
	Ahead int `json:"ahead"`
}
