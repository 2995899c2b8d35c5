package fives

import (
	"slices"

	"github.com/wordhall/wordhall/internal/fives/solver"
)

// history is a player's finished games under one set of rules, in the order that they ended.
// It points to them, since a long one is sifted many times over.
type history []*Game

func finished(games []Game, rules solver.Rules) (h history) {
	for i := range games {
		if g := &games[i]; g.Rules() == rules && g.Over() {
			h = append(h, g)
		}
	}
	return h
}

func (h history) where(keep func(Game) bool) history {
	return slices.DeleteFunc(slices.Clone(h), func(g *Game) bool { return !keep(*g) })
}

func (h history) ofKind(kind Kind) history {
	return h.where(func(g Game) bool { return g.Kind == kind })
}
