package main

import (
	"math"
	"slices"
	"sort"

	"github.com/wordhall/wordhall/internal/fives/difficulty"
)

// leastSquares solves the normal equations by Gauss-Jordan elimination. A
// slight ridge makes them positive definite, so no pivoting is needed, even if
// a trait never varies.
func leastSquares(samples []sample) difficulty.Model {
	const ridge = 1e-6
	var model difficulty.Model
	var products [len(model)]difficulty.Model
	for i := range products {
		products[i][i] = ridge
	}
	for _, s := range samples {
		terms := s.traits.Terms()
		for i, a := range terms {
			model[i] += a * s.mean
			for j, b := range terms {
				products[i][j] += a * b
			}
		}
	}
	for pivot := range products {
		for row := range products {
			if row == pivot {
				continue
			}
			factor := products[row][pivot] / products[pivot][pivot]
			for j := range products[row] {
				products[row][j] -= factor * products[pivot][j]
			}
			model[row] -= factor * model[pivot]
		}
	}
	for i := range model {
		model[i] /= products[i][i]
	}
	return model
}

// spearman is the correlation between the ranks of a and of b.
func spearman(a, b []float64) float64 {
	x, y := centredRanks(a), centredRanks(b)
	var xy, xx, yy float64
	for i := range x {
		xy, xx, yy = xy+x[i]*y[i], xx+x[i]*x[i], yy+y[i]*y[i]
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRanks have a mean of zero. Equal values share the middle of their ranks.
func centredRanks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, value := range values {
		below, _ := slices.BinarySearch(sorted, value)
		upTo := sort.Search(len(sorted), func(j int) bool { return sorted[j] > value })
		ranks[i] = float64(below+upTo-len(values)) / 2
	}
	return ranks
}
