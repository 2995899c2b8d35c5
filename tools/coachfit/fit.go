package main

// A contestant picks each way with a chance in proportion to the exponential of its score, and
// the log odds that both miss are linear in the round's traits and its ease. The two are fitted
// together by AdaGrad, so rounds that were missed also tell which ways are hard to see.

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	passes = 8
	rate   = 0.15
	// caution damps the first steps of a trait, so that a rare one stays near 0.
	caution = 300
	// negligible weights are dropped.
	negligible = 0.02
)

// A model is a weight for each numbered trait.
type model []float64

func (m model) weigh(traits []uint16) (score float64) {
	for _, t := range traits {
		score += m[t]
	}
	return score
}

// predict gives the chance of each way, the round's ease, and the chance that it is missed.
func (m model) predict(e example) (chances []float64, roundEase, miss float64) {
	chances = make([]float64, len(e.ways))
	total := 0.0
	for i, way := range e.ways {
		chances[i] = math.Exp(m.weigh(way))
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	roundEase = math.Log(total)
	return chances, roundEase, 1 / (1 + math.Exp(-m.weigh(e.traits)-m[ease]*roundEase))
}

// slope adds to each weight's slope how it bears on the surprise of one example.
func (m model) slope(e example, slopes []float64) {
	add := func(traits []uint16, amount float64) {
		for _, t := range traits {
			slopes[t] += amount
		}
	}
	chances, roundEase, excess := m.predict(e)
	if e.missed {
		excess--
	}
	add(e.traits, excess)
	slopes[ease] += excess * roundEase
	pull := excess * m[ease]
	if e.chosen >= 0 {
		add(e.ways[e.chosen], -1)
		pull++
	}
	for i, way := range e.ways {
		if chances[i] > 1e-4 {
			add(way, pull*chances[i])
		}
	}
}

// fit gives the same model for the same examples.
func fit(examples []example, traits int) model {
	m, slopes, squares := make(model, traits), make([]float64, traits), make([]float64, traits)
	m[ease] = -0.5
	examples, rng := slices.Clone(examples), rand.New(rand.NewPCG(1, 1))
	for range passes {
		rng.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for batch := range slices.Chunk(examples, 16) {
			for _, e := range batch {
				m.slope(e, slopes)
			}
			for t, slope := range slopes {
				if slope != 0 {
					squares[t] += slope * slope
					m[t] -= rate * slope / math.Sqrt(caution+squares[t])
				}
			}
			clear(slopes)
		}
	}
	for t, weight := range m {
		if m[t] = math.Round(100*weight) / 100; math.Abs(weight) < negligible {
			m[t] = 0
		}
	}
	return m
}
