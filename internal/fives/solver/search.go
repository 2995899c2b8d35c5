package solver

import (
	"encoding/binary"
	"slices"

	"github.com/wordhall/wordhall/internal/fives/bank"
)

// A search finds the guess with the least cost: the number of guesses spent,
// summed over every word that could be the answer.
//
// It is a branch and bound. Only one of n words can be found at once, so they
// cost at least 2n-1. A guess that splits them into k groups therefore costs at
// least 3n-k, or one less if it could be the answer. The search tries the best
// splitter among the possible answers first, then every other guess in order of
// that bound, until the bound reaches the best cost so far. It remembers lower
// bounds as well as exact costs.
//
// A search is not safe for concurrent use.
type search struct {
	rules   Rules
	guesses []spelling // begins with the answers
	answers int
	earlier int                    // the guesses made before the search begins
	turns   int                    // the guesses left when it begins
	tables  [bank.MaxLength]*table // one for each shift of the answers, made when it is needed

	miss    int             // the cost of each word still unfound after the last turn
	breadth int             // if positive, the most guesses to try in one position
	effort  int             // if positive, the work after which results mean nothing
	stop    <-chan struct{} // once this is closed, results mean nothing

	cutShort bool // breadth, effort or stop kept out a guess that might have been better
	work     int  // the marks looked at so far
	known    map[string]outcome

	// Scratch space. A position never has the same number of turns as one above it.
	key     []byte
	seen    [256]uint64
	stamp   uint64
	scratch [MaxAttempts + 1]scratch
}

// impossible is the cost of a miss when none is allowed: more than any tree costs.
const impossible = Attempts*MaxWords + 1

// An outcome is a position's cost and its best guess or, unless exact, a lower
// bound on the cost and a promising guess.
type outcome struct {
	cost  int
	guess index
	exact bool
}

// searchFor prepares to search from a position, with the probes as further guesses.
func searchFor(p Position, probes []spelling, miss int) *search {
	if len(p.words) <= 2 {
		probes = nil // one of a pair is always the best guess
	}
	return &search{
		rules: p.rules, guesses: slices.Concat(spell(p.words), probes), answers: len(p.words),
		earlier: len(p.rows), turns: p.turns(), miss: miss, known: map[string]outcome{},
	}
}

// tableAt gives the table for a guess that is made with so many turns left.
func (s *search) tableAt(turns int) *table {
	shift := s.rules.Shift(s.earlier + s.turns - turns)
	if s.tables[shift] == nil {
		s.tables[shift] = newTable(s.rules, shift, s.guesses, s.answers)
	}
	return s.tables[shift]
}

// everyAnswer lists the indexes of the answers.
func (s *search) everyAnswer() []index {
	words := make([]index, s.answers)
	for i := range words {
		words[i] = index(i)
	}
	return words
}

// solve gives the exact outcome for words, which are in ascending order, or
// else a lower bound of at least limit.
func (s *search) solve(words []index, turns, limit int) outcome {
	first := s.glance(words, turns)
	if first.exact || first.cost >= limit {
		return first
	}
	if s.stopped() {
		s.cutShort = true
		return first
	}

	// Until a guess beats the limit, best holds the least of the bounds found.
	cost := s.try(first.guess, words, turns, limit)
	best := outcome{cost, first.guess, cost < limit}
	if limit = min(limit, cost); limit > first.cost {
		contenders, others := s.rank(words, turns, limit)
		best.cost = min(best.cost, others)
		for tried, c := range contenders {
			if c.bound() >= limit {
				break
			}
			if s.stopped() || tried == s.breadth && tried > 0 {
				s.cutShort = true
				break
			}
			if cost := s.try(c.guess(), words, turns, limit); cost < limit {
				best, limit = outcome{cost, c.guess(), true}, cost
			} else {
				best.cost = min(best.cost, cost)
			}
		}
	}
	s.known[string(s.keyOf(words, turns))] = best
	return best
}

// glance says what can be told without looking beyond the possible answers.
func (s *search) glance(words []index, turns int) outcome {
	n := len(words)
	switch {
	case turns == 0:
		return outcome{n * s.miss, words[0], true}
	case turns == 1:
		return outcome{n + (n-1)*s.miss, words[0], true}
	case n <= 2:
		return outcome{2*n - 1, words[0], true}
	}
	t, best, most := s.tableAt(turns), words[0], 0
	for _, guess := range words {
		groups := s.countGroups(t.row(guess), words)
		if groups == n {
			return outcome{2*n - 1, guess, true}
		}
		if groups > most {
			best, most = guess, groups
		}
	}
	// Nothing can cost less than 2n now, and leaving just one pair costs that.
	if most == n-1 && turns > 2 {
		return outcome{2 * n, best, true}
	}
	if known, found := s.known[string(s.keyOf(words, turns))]; found {
		return known
	}
	return outcome{2 * n, best, false}
}

// A contender is a guess below its bound, so that sorting orders by bound and
// gives a tie to the earlier guess.
type contender uint64

func (c contender) bound() int   { return int(c >> 16) }
func (c contender) guess() index { return index(c) }

// rank sorts the guesses whose bound is under limit, and gives the least bound
// of the others.
func (s *search) rank(words []index, turns, limit int) (contenders []contender, others int) {
	n, clash := len(words), 1
	if turns == 2 {
		clash = s.miss // only one word of each group can still be found
	}
	contenders, others = s.scratch[turns].contenders[:0], impossible
	t, unreached := s.tableAt(turns), words
	for guess := range index(len(s.guesses)) {
		bound := 2*n + (n-s.countGroups(t.row(guess), words))*clash
		if len(unreached) > 0 && unreached[0] == guess {
			unreached = unreached[1:]
			bound--
		}
		if bound < limit {
			contenders = append(contenders, contender(bound)<<16|contender(guess))
		} else {
			others = min(others, bound)
		}
	}
	slices.Sort(contenders)
	s.scratch[turns].contenders = contenders
	return contenders, others
}

// try gives the exact cost of a guess, or else a lower bound of at least limit.
func (s *search) try(guess index, words []index, turns, limit int) int {
	groups := s.split(guess, words, turns)
	if len(groups) == 1 && len(groups[0].words) == len(words) {
		return impossible // a guess that tells nothing is never the best
	}
	cost := len(words)
	for _, g := range groups {
		cost += g.bound
	}
	// Tighten every group's bound cheaply before solving any of them.
	for i := 0; i < len(groups) && cost < limit; i++ {
		cost -= groups[i].bound
		groups[i].bound = s.glance(groups[i].words, turns-1).cost
		cost += groups[i].bound
	}
	for i := 0; i < len(groups) && cost < limit; i++ {
		cost -= groups[i].bound
		cost += s.solve(groups[i].words, turns-1, limit-cost).cost
	}
	return cost
}

func (s *search) keyOf(words []index, turns int) []byte {
	s.key = append(s.key[:0], byte(turns))
	for _, word := range words {
		s.key = binary.LittleEndian.AppendUint16(s.key, word)
	}
	return s.key
}

func (s *search) stopped() bool {
	if s.effort > 0 && s.work > s.effort {
		return true
	}
	select {
	case <-s.stop:
		return true
	default:
		return false
	}
}
