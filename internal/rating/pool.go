package rating

import "slices"

// poolHistory is how many matches a pool's trend looks back over.
const poolHistory = 20

// Unshown starts the name of a pool whose number no profile has.
const Unshown = "unshown."

// Pool is a player's rating at one thing, such as a kind of round. Each game names its own pools.
type Pool struct {
	Name        string `json:"name"`
	Rating      int    `json:"rating"`
	Games       int    `json:"games"`
	Provisional bool   `json:"provisional"`
	// History is the rating before the latest matches that counted in the pool, and after each.
	History []int `json:"history"`
}

// Contest is one match's part in a pool. Sides are 0 and 1.
type Contest struct {
	Pool string
	// Winners has the side that won each game, such as a round, and anything else for a draw.
	Winners []int
	// Unearned keeps a side from gaining, as for [Settle].
	Unearned [2]bool
}

// Settle returns each side's pool after the contest, whose games move the ratings one at a time.
func (c Contest) Settle(before [2]Pool) (after [2]Pool) {
	records := [2]Record{{before[0].Rating, before[0].Games}, {before[1].Rating, before[1].Games}}
	for _, winner := range c.Winners {
		records = Settle(records, winner, false)
	}
	for side, r := range records {
		history := before[side].History
		if len(history) == 0 {
			history = []int{before[side].Rating}
		}
		if c.Unearned[side] {
			r.Rating = min(r.Rating, before[side].Rating)
		}
		after[side] = Pool{
			Name: c.Pool, Rating: r.Rating, Games: r.Games, Provisional: r.Provisional(),
			History: slices.Concat(history[max(len(history)-poolHistory, 0):], []int{r.Rating}),
		}
	}
	return after
}
