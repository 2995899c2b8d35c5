package solver

import "slices"

// ExactLimit is the most words for which advice is searched for.
const ExactLimit = 50

// adviceEffort bounds the work of one search, which a family such as BILLS, FILLS and
// HILLS would keep going for seconds. It is a count, so advice is the same on any machine.
const adviceEffort = 10_000_000

// otherEffort is adviceEffort for rules that have no tree, whose games have more guesses to review.
const otherEffort = 1_000_000

// missCost makes a miss count as one more attempt, as it does in a game's score.
const missCost = 1

// Position is what a player can know partway through a game. It never changes,
// and is safe for concurrent use.
//
// Its figures take every word that is left as equally likely, and every later
// guess as the best in the bank's vocabulary or among those words.
type Position struct {
	rules Rules
	rows  []Row
	words []string
	node  *node // the place in the bank's tree, while the rows follow it
}

// Advice is the best guess in a position.
type Advice struct {
	Guess    string  `json:"guess"`
	Left     int     `json:"left"`     // the words that could be the answer
	Expected float64 `json:"expected"` // further guesses, this one included; a miss adds one
	Exact    bool    `json:"exact"`    // false if Guess and Expected are estimates
}

// Comparison sets a guess between the best one and one that tells nothing, in
// the further guesses that each is expected to take.
type Comparison struct {
	BestGuess            string
	Best, Played, Wasted float64
	Exact                bool
}

// Opening is the position before the first guess.
func (r Rules) Opening() Position {
	p := Position{rules: r, words: bankWords(r.Length)}
	if r == Classic {
		p.node = BankTree().root
	}
	return p
}

// At is the position after some rows.
func (r Rules) At(rows []Row) Position {
	position := r.Opening()
	for _, row := range rows {
		position = position.After(row)
	}
	return position
}

// After is the position one row later.
func (p Position) After(row Row) Position {
	next := Position{rules: p.rules, rows: append(slices.Clip(p.rows), row)}
	next.words = keep(p.words, func(word string) bool { return p.Mark(row.Guess, word) == row.Marks })
	if len(next.words) == 0 {
		next.words = keep(widerWords(p.rules.Length), func(word string) bool { return p.rules.Fits(next.rows, word) })
	}
	if p.node != nil && p.node.guess == row.Guess {
		next.node = p.node.next[row.Marks]
	}
	return next
}

// Mark colours the next guess.
func (p Position) Mark(guess, answer string) Marks { return p.rules.Mark(guess, answer, len(p.rows)) }

// Words lists the bank's answers that fit the rows, commonest first. If none
// does, it lists the legal words that do, except coarse ones. Callers must not
// change the list.
func (p Position) Words() []string { return p.words }

// Best gives the best guess. The position must have a word left.
//
// The advice is exact anywhere in the bank's tree below its opener. It is also exact with
// up to ExactLimit words or up to two turns left, unless that takes more than adviceEffort.
func (p Position) Best() Advice { return p.BestUnless(nil) }

// BestUnless is [Position.Best], but makes do with an estimate once stop is closed.
func (p Position) BestUnless(stop <-chan struct{}) Advice {
	n := len(p.words)
	if p.node != nil {
		_, total, _ := p.node.measure()
		return Advice{p.node.guess, n, float64(total) / float64(n), BankTree().Exact && len(p.rows) > 0}
	}
	plan := planFor(p.rules)
	if len(p.rows) == 0 {
		return Advice{plan.opener, n, p.estimate(plan.opener, plan.spread), false}
	}
	s := p.search(stop)
	if p.solvable() {
		if best := s.solve(s.everyAnswer(), p.turns(), impossible); !s.cutShort {
			return Advice{s.guesses[best.guess].word, n, float64(best.cost) / float64(n), true}
		}
	}
	guess := p.bestByEstimate(s, plan.spread)
	return Advice{guess, n, p.estimate(guess, plan.spread), false}
}

// Compare weighs any guess. The position must have a word left.
//
// Played can be under Best, by an estimate's error or because the guess is
// outside the vocabulary.
func (p Position) Compare(guess string) Comparison {
	if p.solvable() {
		if c := p.compareBySearch(guess); c.Exact {
			return c
		}
	}
	k, bestGuess := planFor(p.rules).spread, p.Best().Guess
	best := p.estimate(bestGuess, k)
	return Comparison{bestGuess, best, p.estimate(guess, k), best + 1, false}
}

// compareBySearch asks one search all three questions, so that they share what it learns.
func (p Position) compareBySearch(guess string) Comparison {
	n, s := float64(len(p.words)), p.search(nil)
	words, turns := s.everyAnswer(), p.turns()
	best := s.solve(words, turns, impossible)
	groups := map[Marks][]index{}
	for _, word := range words {
		if marks := p.Mark(guess, p.words[word]); !marks.Solved() {
			groups[marks] = append(groups[marks], word)
		}
	}
	played := len(words)
	for _, group := range groups {
		played += s.solve(group, turns-1, impossible).cost
	}
	wasted := len(words) + s.solve(words, turns-1, impossible).cost

	bestGuess := s.guesses[best.guess].word
	if p.node != nil {
		bestGuess = p.node.guess // among equals, agree with Best
	}
	return Comparison{bestGuess, float64(best.cost) / n, float64(played) / n, float64(wasted) / n, !s.cutShort}
}

func (p Position) search(stop <-chan struct{}) *search {
	s := searchFor(p, vocabulary(p.rules.Length), missCost)
	s.effort, s.stop = otherEffort, stop
	if p.rules == Classic {
		s.effort = adviceEffort
	}
	return s
}

func (p Position) solvable() bool {
	return len(p.words) <= ExactLimit || p.turns() <= 2 && (p.rules == Classic || len(p.words) <= tellsApart)
}

// turns counts the guesses left. Past the last row the game is lost, and the
// aim is only to finish soon.
func (p Position) turns() int {
	if len(p.rows) >= p.rules.Attempts() {
		return p.rules.Attempts()
	}
	return p.rules.Attempts() - len(p.rows)
}

// keep gives a new list of the words that fit.
func keep(words []string, fits func(string) bool) (fit []string) {
	for _, word := range words {
		if fits(word) {
			fit = append(fit, word)
		}
	}
	return fit
}
