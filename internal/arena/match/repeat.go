package match

import "github.com/wordhall/wordhall/internal/arena/round"

// OrderOf returns the order of a match that is made of the repeats.
func OrderOf(repeats []round.Deal) (order Order) {
	for _, r := range repeats {
		order += Order(r.Kind)
	}
	return order
}

// isRepeat reports whether the setup dictates the deal of the round with that number.
func (s *state) isRepeat(number int) bool { return number <= len(s.setup.Repeats) }

// isJunior reports whether the round with that number is a Junior one. A repeat stays what it first was.
func (s *state) isJunior(number int) bool {
	if s.isRepeat(number) {
		return s.setup.Repeats[number-1].Junior
	}
	return s.setup.Rules.Junior
}
