package solver

import "slices"

// ExactLimit is the most words for which advice is searched for.
const ExactLimit = 50

// adviceEffort bounds the work of one search, which a family such as BILLS, FILLS and
// HILLS would keep going for seconds. It is a count, so advice is the same on any machine.
const adviceEffort = 10_000_000

// missCost makes a miss count as a seventh attempt, as it does in a game's score.
const missCost = 1

// Position is what a player can know partway through a game. It never changes,
// and is safe for concurrent use.
//
// Its figures take every word that is left as equally likely, and every later
// guess as the best in the bank's vocabulary or among those words.
type Position struct {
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
func Opening() Position { return Position{words: bankWords(), node: bankTree().root} }

// At is the position after some rows.
func At(rows []Row) Position {
	position := Opening()
	for _, row := range rows {
		position = position.After(row)
	}
	return position
}

// After is the position one row later.
func (p Position) After(row Row) Position {
	next := Position{rows: append(slices.Clip(p.rows), row), words: fitting(p.words, row)}
	if len(next.words) == 0 {
		next.words = fitting(widerWords(), next.rows...)
	}
	if p.node != nil && p.node.guess == row.Guess {
		next.node = p.node.next[row.Marks]
	}
	return next
}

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
		return Advice{p.node.guess, n, float64(total) / float64(n), bankTree().Exact && len(p.rows) > 0}
	}
	s := p.search(stop)
	if p.solvable() {
		if best := s.solve(s.everyAnswer(), p.turns(), impossible); !s.cutShort {
			return Advice{s.guesses[best.guess].word, n, float64(best.cost) / float64(n), true}
		}
	}
	guess := s.mostPromising(1)[0]
	return Advice{guess, n, estimateCost(guess, p.words) / float64(n), false}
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
	n, bestGuess := float64(len(p.words)), p.Best().Guess
	best := estimateCost(bestGuess, p.words) / n
	return Comparison{bestGuess, best, estimateCost(guess, p.words) / n, best + 1, false}
}

// compareBySearch asks one search all three questions, so that they share what it learns.
func (p Position) compareBySearch(guess string) Comparison {
	n, s := float64(len(p.words)), p.search(nil)
	words, turns := s.everyAnswer(), p.turns()
	best := s.solve(words, turns, impossible)
	groups := map[Marks][]index{}
	for _, word := range words {
		if marks := Mark(guess, p.words[word]); !marks.Solved() {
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
	s := searchFor(p.words, vocabulary(), missCost)
	s.effort, s.stop = adviceEffort, stop
	return s
}

func (p Position) solvable() bool { return len(p.words) <= ExactLimit || p.turns() <= 2 }

// turns counts the guesses left. Past the sixth row the game is lost, and the
// aim is only to finish soon.
func (p Position) turns() int {
	if len(p.rows) >= Attempts {
		return Attempts
	}
	return Attempts - len(p.rows)
}

// fitting gives a new list of the words that fit every row.
func fitting(words []string, rows ...Row) []string {
	var fit []string
	for _, word := range words {
		if !slices.ContainsFunc(rows, func(row Row) bool { return !row.Fits(word) }) {
			fit = append(fit, word)
		}
	}
	return fit
}
