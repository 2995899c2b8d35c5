package coach

import "github.com/wordhall/wordhall/internal/arena/numbers"

// Idea names the thought behind a method.
type Idea string

// The ideas, each with an example.
const (
	Add       Idea = "add"       // 75 + 25 + 7
	Adjust    Idea = "adjust"    // get near and adjust: 75 × 7 + 3
	Split     Idea = "split"     // split the multiplication: (100 + 4) × 8 − 7
	Factorise Idea = "factorise" // factorise the target: (50 + 6) × (9 + 1)
	Divide    Idea = "divide"    // overshoot and divide: (100 × 9 + 6) ÷ 2
)

// Ideas lists every idea, plainest first.
var Ideas = []Idea{Add, Adjust, Split, Factorise, Divide}

// bigFactor is the least number that people multiply up rather than multiply by.
const bigFactor = 20

func ideaOf(e *numbers.Expression) Idea {
	lead := leadOf(e)
	switch {
	case !lead.Product:
		return Add
	case lead == e && factorsOf(e) == nil:
		return Divide
	case lead == e:
		return Factorise
	case factorsOf(lead) != nil && nudged(lead.In[0]):
		return Split
	}
	return Adjust
}

// leadOf gives the largest term of a sum, or else the expression itself.
func leadOf(e *numbers.Expression) *numbers.Expression {
	if e.Tile() || e.Product {
		return e
	}
	return e.In[0]
}

// nudged reports whether a factor is a big tile that has been moved a little, to no round number.
func nudged(factor *numbers.Expression) bool {
	return !factor.Tile() && factor.In[0].Tile() && factor.In[0].Value >= bigFactor && factor.Value%25 != 0 && 2*factor.Value > factor.In[0].Value
}

func landmark(e *numbers.Expression) (near int, factors []int) {
	if e.Product && len(e.Out) == 0 {
		last := e.In[len(e.In)-1].Value
		return e.Value, []int{e.Value / last, last}
	}
	if lead := leadOf(e); lead.Product {
		return lead.Value, factorsOf(lead)
	}
	return 0, nil
}

// factorsOf parts a product into its largest factor and the rest, unless the rest is no whole number above 1.
func factorsOf(product *numbers.Expression) []int {
	first := product.In[0].Value
	if product.Value <= first || product.Value%first != 0 {
		return nil
	}
	return []int{first, product.Value / first}
}
