package numbers

// Whether a value is large, marked or divisible is too irregular for a processor to
// predict, and the solver asks thousands of times a round. So this file does not branch on it.

// Values below exactBelow, which are most of them, have a slot to themselves.
// Larger ones share as many slots again.
const exactBelow = 1 << 12

func slot(value int) uint {
	return uint(value&(exactBelow-1) | exactBelow&ifLess(exactBelow-1, value))
}

// ifLess is all ones if a < b, and otherwise 0. Go compiles a comparison to a branch when an address depends on it.
func ifLess(a, b int) int { return (a - b) >> 63 }

// An index has a bit for each slot.
type index [2 * exactBelow / 64]uint64

func (x *index) add(value int) {
	s := slot(value)
	x[s/64] |= 1 << (s % 64)
}

// bit is 1 if the value, or another that shares its slot, has been added.
func (x *index) bit(value int) uint64 {
	s := slot(value)
	return x[s/64] >> (s % 64) & 1
}

// addResults adds whatever is one step from one of as and one of bs.
func (x *index) addResults(as, bs []int) {
	for _, a := range as {
		for _, b := range bs {
			sum, product, difference, quotient := results(a, b)
			x.add(sum)
			x.add(product)
			x.add(difference)
			x.add(quotient)
		}
	}
	x[0] &^= 1 // illegal steps marked 0
}

// results gives every step between two positive numbers. One that is not legal gives 0, which is never a value.
func results(a, b int) (sum, product, difference, quotient int) {
	low := a + (b-a)&ifLess(b, a)
	high := uint(a + b - low)
	return a + b, a * b, int(high) - low, int(high/uint(low)) & ifLess(int(high%uint(low)), 1)
}
