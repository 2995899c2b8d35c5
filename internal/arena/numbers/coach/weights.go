package coach

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

// weightsFile is written by tools/coachfit: its credit, then a trait and its weight on each line.
//
//go:embed weights.tsv
var weightsFile string

var fitted = sync.OnceValue(func() map[Trait]float64 {
	weights := map[Trait]float64{}
	for line := range strings.Lines(weightsFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var t Trait
		var weight float64
		if _, err := fmt.Sscan(line, &t.Name, &t.A, &t.B, &t.C, &weight); err != nil {
			panic(err) // The file is compiled in, so this is a faulty build.
		}
		weights[t] = weight
	}
	return weights
})

func weigh(traits []Trait) (score float64) {
	weights := fitted()
	for _, t := range traits {
		score += weights[t]
	}
	return score
}
