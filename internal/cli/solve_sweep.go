package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

type solveSweep struct{}

func (solveSweep) Help() string { return example("solve sweep --json") }

func (solveSweep) Run(c *console) error {
	return c.print(census(numbers.Sweep(c.progress("Sweeping"))))
}

type census struct {
	Selections int         `json:"selections"`
	Solvable   int         `json:"solvable"`
	ByTarget   map[int]int `json:"by_target"`
}

func (s census) human(*console) string {
	targets := slices.SortedFunc(maps.Keys(s.ByTarget), func(a, b int) int {
		return cmp.Or(s.ByTarget[a]-s.ByTarget[b], b-a)
	})
	hardest, easiest, rounds := targets[0], targets[len(targets)-1], s.Selections*len(targets)
	return fmt.Sprintf("%d selections and %d targets make %d rounds, of which %d (%.2f%%) can be solved exactly.\n"+
		"The easiest target is %d, reached by %d selections. The hardest is %d, reached by %d.",
		s.Selections, len(targets), rounds, s.Solvable, 100*float64(s.Solvable)/float64(rounds),
		easiest, s.ByTarget[easiest], hardest, s.ByTarget[hardest])
}
