package solver

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxWords is the most words that either list of a Problem can have.
const MaxWords = 16_000

// Problem asks for the strategy that finds every five-letter answer within six guesses and
// spends the fewest guesses in all.
type Problem struct {
	Answers []string // a repeat counts once
	Guesses []string // answers can be guessed whether or not they are listed here
	Opener  string   // any five letters; if empty, the most promising guess

	// Breadth, if positive, is the most guesses to try in each position. That
	// bounds the work on hard lists, but the tree may then not be exact.
	Breadth int

	// Progress, if set, is told how many of the answers have been placed in the
	// tree. Its calls never overlap.
	Progress func(done, total int)
}

// Solve searches on every core. The same problem always gives the same tree.
// Its error is the context's, or else a *reason.Reason.
func (p Problem) Solve(ctx context.Context) (*Tree, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	if p.Opener == "" {
		p.Opener = p.Openers(1)[0]
	}
	answers, probes := distinct(p.Answers), spell(p.Guesses)
	allGreen, groups := greens(bank.Length), Position{rules: Classic, words: answers}.Split(p.Opener)
	root := &node{guess: p.Opener, solves: len(groups[allGreen]) > 0, next: map[Marks]*node{}}

	var mu sync.Mutex
	done, exact := 0, true
	place := func(count int) {
		if done += count; p.Progress != nil {
			p.Progress(done, len(answers))
		}
	}
	place(len(groups[allGreen]))
	delete(groups, allGreen)

	// The opener's groups share nothing, so each has its own search, whose table
	// is small enough to stay in the cache. The largest start first.
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, marks := range slices.SortedFunc(maps.Keys(groups), func(a, b Marks) int { return len(groups[b]) - len(groups[a]) }) {
		workers.Go(func() error {
			branch, proved, err := p.solveGroup(ctx, groups[marks], probes)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			root.next[marks], exact = branch, exact && proved
			place(len(groups[marks]))
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return newTree(root, exact), nil
}

// Openers lists the count guesses that an estimate favours as the opener, best
// first. The lists must be ones that Solve accepts.
func (p Problem) Openers(count int) []string {
	return searchFor(Position{rules: Classic, words: distinct(p.Answers)}, spell(p.Guesses), impossible).mostPromising(count, classicSpread)
}

func (p Problem) solveGroup(ctx context.Context, answers []string, probes []spelling) (branch *node, proved bool, err error) {
	if err := ctx.Err(); err != nil {
		return nil, false, err
	}
	const turns = Attempts - 1
	s := searchFor(Position{rules: Classic, words: answers}, probes, impossible)
	s.breadth, s.stop = p.Breadth, ctx.Done()
	found := s.solve(s.everyAnswer(), turns, impossible).cost < impossible
	switch {
	case ctx.Err() != nil:
		return nil, false, ctx.Err()
	case found:
		return s.branch(s.everyAnswer(), turns), !s.cutShort, nil
	case s.cutShort:
		return nil, false, reason.New("tree.narrow", "opener", p.Opener, "breadth", p.Breadth)
	default:
		return nil, false, reason.New("tree.impossible", "opener", p.Opener)
	}
}

// branch reads the strategy for a solved position out of the search.
func (s *search) branch(words []index, turns int) *node {
	guess := s.solve(words, turns, impossible).guess
	n := &node{guess: s.guesses[guess].word, solves: slices.Contains(words, guess), next: map[Marks]*node{}}
	for _, g := range s.split(guess, words, turns) {
		n.next[Mark(n.guess, s.guesses[g.words[0]].word)] = s.branch(g.words, turns-1)
	}
	return n
}

func (p Problem) check() error {
	if len(p.Answers) == 0 {
		return reason.New("tree.empty")
	}
	if max(len(p.Answers), len(p.Guesses)) > MaxWords {
		return reason.New("wordlist.long", "limit", MaxWords)
	}
	words := slices.Concat(p.Answers, p.Guesses)
	if p.Opener != "" {
		words = append(words, p.Opener)
	}
	for _, word := range words {
		if !isFiveLetters(word) {
			return reason.New("tree.word", "word", word)
		}
	}
	return nil
}

// distinct drops repeats and keeps the order.
func distinct(words []string) []string {
	seen := make(map[string]bool, len(words))
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		repeat := seen[word]
		seen[word] = true
		return repeat
	})
}
