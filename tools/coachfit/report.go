package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
)

const credit = `# Written by tools/coachfit. Fitted to the methods of television contestants, as recorded in the
# recaps of the apterous community and gathered in github.com/hschennum/CogSciFinalProject.
`

// A score says how well a model knows contestants.
type score struct {
	same float64 // the share of solved rounds in which its method is theirs
	auc  float64 // how often it rates a missed round harder than a solved one
}

func (s score) String() string {
	return fmt.Sprintf("the contestant's method %.3f, difficulty AUC %.3f", s.same, s.auc)
}

// crossValidate measures each run of rounds with a model that has not seen it.
func crossValidate(all []example, traits int) (mean score) {
	const folds = 5
	for fold := range folds {
		from, to := fold*len(all)/folds, (fold+1)*len(all)/folds
		s := fit(slices.Concat(all[:from], all[to:]), traits).measure(all[from:to])
		mean.same, mean.auc = mean.same+s.same/folds, mean.auc+s.auc/folds
	}
	return mean
}

func (m model) measure(examples []example) (s score) {
	var solved, missed []float64
	for _, e := range examples {
		chances, _, miss := m.predict(e)
		if e.missed {
			missed = append(missed, miss)
			continue
		}
		solved = append(solved, miss)
		if slices.Index(chances, slices.Max(chances)) == e.chosen {
			s.same++
		}
	}
	slices.Sort(solved)
	for _, miss := range missed {
		easier, _ := slices.BinarySearch(solved, miss)
		s.auc += float64(easier)
	}
	return score{s.same / float64(len(solved)), s.auc / float64(len(solved)*len(missed))}
}

func (m model) text(traits []coach.Trait) string {
	var lines []string
	for i, t := range traits {
		if m[i] != 0 {
			lines = append(lines, fmt.Sprintf("%s\t%d\t%d\t%d\t%g\n", t.Name, t.A, t.B, t.C, m[i]))
		}
	}
	slices.Sort(lines)
	return credit + strings.Join(lines, "")
}
