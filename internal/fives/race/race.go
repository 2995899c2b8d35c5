// Package race is Fives played live: everyone gets one word, and sees the others' colours but not their letters until the end.
// Fewer attempts win, and speed counts for nothing.
package race

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/play"
)

// Name is what a race's log calls its game.
const Name = "race"

const logVersion = 1

// GuessTime is how long a person may take over one guess while others wait.
const GuessTime play.Millis = 3 * 60_000

// Rules are what is chosen for a race. They hold no secret.
type Rules struct {
	Rated bool `json:"rated"`
	// Link is the code of the finished game that is raced against, if any.
	Link string `json:"link,omitempty"`
	// Words is how many a room plays, one after another.
	Words int `json:"words,omitempty"`
}

// JSON returns the rules as a challenge and the store hold them.
func (r Rules) JSON() json.RawMessage {
	text, _ := json.Marshal(r)
	return text
}

// RulesOf reads what [Rules.JSON] wrote.
func RulesOf(options json.RawMessage) (rules Rules) {
	_ = json.Unmarshal(options, &rules) // anything else gives a plain race
	return rules
}

// course is what a race for two and a room's have in common: the state that a log builds.
type course struct {
	rules Rules
	// plays says, by seat, who will have a lane in the next round.
	plays  []bool
	rounds []*round

	paused, halted bool
	outcome        *play.Outcome

	seq int
	now play.Millis
}

// round is one word.
type round struct {
	word  string
	lanes []*lane
	// A round that is skipped scores nothing.
	revealed, skipped bool
	revealedAt        play.Millis
}

// lane is one seat's game on a word.
type lane struct {
	fives.Game
	seat play.Seat
	// out says that it was given up, or ran out of time.
	out bool
	// since is when its time for the next guess began.
	since play.Millis
}

func (l *lane) open() bool { return l != nil && !l.out && !l.Over() }

// points are 6 for a word found at once, down to 1 for the last attempt.
func (l *lane) points() int {
	if !l.Won() {
		return 0
	}
	return l.Rules().Miss() - l.Attempts()
}

// round returns the latest round, which before the first is empty.
func (c *course) round() *round {
	if len(c.rounds) == 0 {
		return &round{}
	}
	return c.rounds[len(c.rounds)-1]
}

func (r *round) lane(seat play.Seat) *lane {
	for _, l := range r.lanes {
		if l.seat == seat {
			return l
		}
	}
	return nil
}

// running lists the lanes that may still guess.
func (r *round) running() (open []*lane) {
	for _, l := range r.lanes {
		if l.open() && !r.revealed {
			open = append(open, l)
		}
	}
	return open
}

func (r *round) points(seats int) []int {
	points := make([]int, seats)
	for _, l := range r.lanes {
		if !r.skipped {
			points[l.seat] = l.points()
		}
	}
	return points
}

// Status gives the latest word's points as the scores.
func (c *course) Status() play.Status {
	return play.Status{
		Round: len(c.rounds), Now: c.now, Paused: c.paused || c.halted, Halted: c.halted, Scores: c.round().points(len(c.plays)), Outcome: c.outcome,
	}
}
