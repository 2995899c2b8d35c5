package fives

import "github.com/wordhall/wordhall/internal/fives/solver"

// history is a player's finished games under one set of rules, in the order that they ended.
type history []Game

func finished(games []Game, rules solver.Rules) history {
	return history(games).where(func(g Game) bool { return g.Rules() == rules && g.Over() })
}

func (h history) where(keep func(Game) bool) (kept history) {
	for _, g := range h {
		if keep(g) {
			kept = append(kept, g)
		}
	}
	return kept
}

func (h history) ofKind(kind Kind) history {
	return h.where(func(g Game) bool { return g.Kind == kind })
}
