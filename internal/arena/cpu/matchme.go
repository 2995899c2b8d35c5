package cpu

import (
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

const (
	// MatchMe may be asked for in place of a level. A match is made with the rung that [Closest] picks.
	MatchMe = "match-me"
	// Remembered is how many of a player's latest answers [Closest] weighs: five standard matches.
	Remembered = 75
	// firstOpponent meets someone of whom nothing is known. Most newcomers can beat it.
	firstOpponent = "coin"
)

// Answer is one seat's part in a revealed round.
type Answer struct {
	Round *match.Round
	Seat  play.Seat
}

// Closest picks the rung that would give a player the closest match in an order of rounds, from their answers, newest first.
// Rungs play the very deals that the player had, so a run of poor racks does not count against anyone, and who
// their opponents were does not matter.
func Closest(recent []Answer, order match.Order, words *lexicon.Lexicon) Level {
	recent = slices.DeleteFunc(slices.Clone(recent[:min(len(recent), Remembered)]), func(a Answer) bool {
		return !strings.Contains(string(order), string(a.Round.Kind))
	})
	if len(recent) == 0 {
		return Levels[Height(firstOpponent)]
	}
	leads := map[int]float64{}
	above := sort.Search(len(Levels), func(i int) bool {
		leads[i] = Levels[i].lead(recent, order, words)
		return leads[i] >= 0
	})
	// The search has tried the rungs on both sides of where it stopped.
	if above == len(Levels) || above > 0 && -leads[above-1] < leads[above] {
		return Levels[above-1]
	}
	return Levels[above]
}

// lead is by how many points the level would expect to beat the player. A short history is played several times over.
func (l Level) lead(recent []Answer, order match.Order, words *lexicon.Lexicon) (lead float64) {
	margins, played := map[round.Code]int{}, map[round.Code]int{}
	for i := range Remembered / len(recent) * len(recent) {
		a := recent[i%len(recent)]
		// Every rung has the same luck, which keeps their leads in order.
		margins[a.Round.Kind] += l.margin(a, rand.New(rand.NewPCG(uint64(i), 0)), words)
		played[a.Round.Kind]++
	}
	for _, code := range order {
		lead += float64(margins[round.Code(code)]) / float64(max(played[round.Code(code)], 1))
	}
	return lead
}

// margin plays a round again, and returns the level's points less the player's.
func (l Level) margin(a Answer, rng *rand.Rand, words *lexicon.Lexicon) int {
	r, kind := a.Round, match.KindOf(a.Round.Kind)
	thought := kind.Think(round.Mind{Rand: rng, Strength: l.strengthAt(kind), Words: words, Clock: match.RoundTime}, r.Puzzle)
	theirs, theirMerit := r.Worth(r.Verdicts[a.Seat])
	switch {
	case thought.Text == "":
		return -theirs
	case kind.Traits().Buzzed:
		// Nobody knows what the player would have seen after the round was won, so the level has only as long.
		if slices.ContainsFunc(r.Verdicts, func(v *round.Verdict) bool { return v != nil && v.Valid && v.Buzz <= thought.At }) {
			return -theirs
		}
		return r.Best.Points
	}
	ours, ourMerit := r.Worth(kind.Judge(words, r.Deal(), thought.Text))
	switch {
	case ourMerit > theirMerit:
		return ours
	case ourMerit < theirMerit:
		return -theirs
	}
	return 0
}
