package coach

import (
	"math"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
)

// nearMiss is the furthest that a line may end from the target and still be worth mending.
const nearMiss = 25

// Mend is a player's own line, changed as little as will make it reach the target.
type Mend struct {
	// Changes has one change or two. The second may alter what the first added.
	Changes []Change     `json:"changes"`
	Method  string       `json:"method"`
	Steps   []round.Step `json:"steps"`
}

// MendLine mends a legal line that ends near the target. Of mends with as few changes, it takes
// one that only carries the line on, and then the one that a person would most likely find.
// It gives nil for any other line, and for one that two changes cannot mend.
func MendLine(tiles []int, target int, line string) *Mend {
	working, why := numbers.Judge(tiles, line)
	if why != nil || working.Value == target || max(working.Value-target, target-working.Value) > nearMiss {
		return nil
	}
	own := sumOf(working)
	var once, twice []attempt
	own.alter(tiles, func(first *sum, a Change) {
		if first.value == target {
			once = append(once, attempt{first, []Change{a}})
		}
	})
	if len(once) > 0 {
		return plainest(tiles, once)
	}
	own.alter(tiles, func(first *sum, a Change) {
		first.alter(tiles, func(second *sum, b Change) {
			if second.value == target {
				twice = append(twice, attempt{second, []Change{a, b}})
			}
		})
	})
	return plainest(tiles, twice)
}

type attempt struct {
	sum     *sum
	changes []Change
}

// reworking is how much less likely, as a score, a player is to go back into their line than to carry it on.
const reworking = 20

func plainest(tiles []int, attempts []attempt) (mend *Mend) {
	best := math.Inf(-1)
	for _, a := range attempts {
		score := weigh(describe(tiles, a.sum.expression()).traits)
		if slices.ContainsFunc(a.changes, func(c Change) bool { return c.Kind != Extend }) {
			score -= reworking
		}
		if score > best {
			best, mend = score, &Mend{Changes: a.changes, Method: a.sum.expression().String(), Steps: a.sum.steps()}
		}
	}
	return mend
}
