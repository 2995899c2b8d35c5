package match

import (
	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
)

// kinds lists every kind of round. It is the only place in this package that names one.
var kinds = []round.Kind{letters.Round{}, numbers.Round{}, conundrum.Round{}}

// tieBreak is the kind that decides a level match for two.
const tieBreak = conundrum.Code

// KindOf returns the kind of round that a code stands for, or nil.
func KindOf(code round.Code) round.Kind {
	for _, kind := range kinds {
		if kind.Traits().Code == code {
			return kind
		}
	}
	return nil
}
