package training

import (
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
)

const (
	sessionTime = 5 * time.Minute
	// early lets someone who trained last night train again this afternoon, in any time zone.
	early = 8 * time.Hour
)

// waits are the days before a card returns: the first after a miss, and the next after each right answer.
var waits = []int{1, 3, 7, 16, 35}

// thinking is about how long a card takes, with its lesson.
var thinking = map[round.Code]time.Duration{letters.Code: 25 * time.Second, numbers.Code: 50 * time.Second, conundrum.Code: 30 * time.Second}

// Held is a card in a player's deck.
type Held struct {
	Card
	// Streak counts the right answers since the last miss.
	Streak int `json:"streak,omitempty"`
}

// Rescheduled is what an answer does to a card. One with no Due time leaves the deck.
type Rescheduled struct {
	Held
	Due time.Time
}

// after also returns the days until the card is next due, which are 0 once it is learnt.
func (h Held) after(right bool, now time.Time) (next Rescheduled, days int) {
	if h.Streak++; !right {
		h.Streak = 0
	}
	if h.Streak >= len(waits) {
		return Rescheduled{Held: h}, 0
	}
	return Rescheduled{h, daysAfter(now, waits[h.Streak])}, waits[h.Streak]
}

func daysAfter(t time.Time, days int) time.Time {
	return t.Add(time.Duration(days)*24*time.Hour - early)
}

// plan fills a session from the due cards, which come most pressing first. Cards that have been
// trained before keep their appointments, and new ones take the time that is left.
func plan(trained, fresh []Held) (chosen []Held) {
	left := sessionTime
	for _, h := range slices.Concat(byTurns(trained), byTurns(fresh)) {
		if thinking[h.Kind] <= left {
			chosen, left = append(chosen, h), left-thinking[h.Kind]
		}
	}
	return chosen
}

// byTurns lets the kinds take turns, so that the many racks of a match do not crowd out its sums.
func byTurns(cards []Held) []Held {
	var turns [][]Held
	taken := map[round.Code]int{}
	for _, h := range cards {
		turn := taken[h.Kind]
		if turn == len(turns) {
			turns = append(turns, nil)
		}
		turns[turn], taken[h.Kind] = append(turns[turn], h), turn+1
	}
	return slices.Concat(turns...)
}
