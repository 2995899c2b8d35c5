package coach

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

// Trait is something about a method or a round that has a weight: a name, and up to three small numbers.
type Trait struct {
	Name    string
	A, B, C int
}

// Ease weighs how likely a round's methods are, all together, in the odds of missing it.
var Ease = Trait{Name: "ease"}

// RoundTraits lists what else makes a round easy to miss.
func RoundTraits(tiles []int, target int) []Trait {
	large := 0
	traits := []Trait{{Name: "miss"}, {Name: "miss-hundreds", A: min(target/100, 9)}, {Name: "miss-target", A: roundness(target)}}
	for _, tile := range tiles {
		traits = append(traits, Trait{Name: "miss-tile", A: class(tile)})
		if tile >= largeTile {
			large++
		}
	}
	return append(traits, Trait{Name: "miss-large", A: large})
}

// Where a part stands in a method.
const (
	whole  = iota
	lead   // the largest term of the whole
	trim   // any other term of it
	inside // deeper than those
)

// Traits lists, for each way to one value, what makes a person more or less likely to find it.
func Traits(tiles []int, ways []*numbers.Expression) [][]Trait {
	// People choose how to start and then how to finish, so ways that start alike share that start's appeal.
	sameLead, sameNear := map[uint64]int{}, map[int]int{}
	for _, way := range ways {
		sameLead[leadOf(way).Key()]++
		sameNear[leadOf(way).Value]++
	}
	all := make([][]Trait, len(ways))
	for i, way := range ways {
		d := describe(tiles, way)
		d.note("same-lead", min(sameLead[leadOf(way).Key()], 5), 0, 0)
		d.note("same-near", size(sameNear[leadOf(way).Value]), 0, 0)
		d.note("extra-tiles", d.tiles-count(ways[0]), count(ways[0]), 0)
		all[i] = d.traits
	}
	return all
}

func describe(tiles []int, way *numbers.Expression) *description {
	d := &description{traits: make([]Trait, 0, 48)}
	d.part(way, whole)
	idea := slices.Index(Ideas, ideaOf(way))
	d.note("tiles", d.tiles, idea, 0)
	d.note("large", d.large, min(slices.Max(tiles)/largeTile, 1), idea)
	d.note("largest", class(d.largest), class(slices.Max(tiles)), 0)
	d.note("idea", idea, size(way.Value), 0)
	if first := leadOf(way); first != way {
		gap := way.Value - first.Value
		d.note("gap", signedSize(gap), idea, 0)
		d.note("gap-tiles", signedSize(gap), d.tiles-count(first), 0)
		d.note("near", roundness(first.Value), signedSize(gap), 0)
		d.note("parts", count(first), d.tiles-count(first), idea)
		if first.Product {
			// People take the multiple that comes nearest.
			d.note("multiples-off", min(4*max(gap, -gap)/first.In[0].Value, 8), min(max(gap, -1), 1), idea)
			d.note("lead-gap", class(first.In[0].Value), signedSize(gap), 0)
			d.note("multiplier", class(first.Value/first.In[0].Value), count(first), idea)
		}
	}
	return d
}

type description struct {
	traits                []Trait
	tiles, large, largest int
}

func (d *description) note(name string, a, b, c int) {
	d.traits = append(d.traits, Trait{name, a, b, c})
}

func (d *description) part(e *numbers.Expression, place int) {
	switch {
	case e.Tile():
		d.tiles, d.largest = d.tiles+1, max(d.largest, e.Value)
		if e.Value >= largeTile {
			d.large++
		}
		d.note("tile", class(e.Value), place, 0)
		return
	case e.Product:
		d.product(e, place)
	default:
		d.sum(e, place)
	}
	for i, operand := range slices.Concat(e.In, e.Out) {
		switch {
		case place != whole || e.Product:
			d.part(operand, inside)
		case i == 0:
			d.part(operand, lead)
		default:
			d.part(operand, trim)
		}
	}
}

func (d *description) product(e *numbers.Expression, place int) {
	first := e.In[0]
	d.note("product", len(e.In), len(e.Out), place)
	d.note("product-value", class(e.Value), place, 0)
	d.note("first-factor", class(first.Value), form(first), min(place, trim))
	if factors := factorsOf(e); factors != nil {
		d.note("times", class(factors[0]), class(factors[1]), 0)
	}
	for _, factor := range e.In[1:] {
		d.note("factor", class(factor.Value), form(factor), 0)
		d.note("factor-for", class(factor.Value), place, roundness(first.Value))
		d.note("factor-forms", form(first), form(factor), place)
	}
	for _, divisor := range e.Out {
		d.note("divide", size(e.Value*divisor.Value), size(divisor.Value), 0)
		d.note("divide-forms", form(first), form(divisor), 0)
		d.note("quotient", class(e.Value), 0, 0)
	}
	if !first.Tile() {
		d.note("nudge", class(first.In[0].Value), signedSize(first.Value-first.In[0].Value), min(place, trim))
	}
	if e.Value > 1000 {
		d.note("overshoot", size(e.Value), 0, 0)
	}
}

func (d *description) sum(e *numbers.Expression, place int) {
	first := e.In[0]
	d.note("sum", len(e.In), len(e.Out), place)
	d.note("sum-from", form(first), len(e.In)+len(e.Out), place)
	if place != whole {
		d.note("sum-value", class(e.Value), form(first), 0)
		d.note("sum-moves", size(first.Value), signedSize(e.Value-first.Value), 0)
	}
	for i, term := range slices.Concat(e.In[1:], e.Out) {
		sign := 1
		if i >= len(e.In)-1 {
			sign = -1
		}
		d.note("term", sign, form(term), place)
		d.note("term-size", sign*size(term.Value), roundness(term.Value), place)
		d.note("term-forms", form(first), form(term), place)
	}
}
