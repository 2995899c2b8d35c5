package fives

import "slices"

// history is a player's finished games, in the order that they ended.
type history []Game

func finished(games []Game) history { return history(games).where(Game.Over) }

func (h history) where(keep func(Game) bool) history {
	return slices.DeleteFunc(slices.Clone(h), func(g Game) bool { return !keep(g) })
}

func (h history) ofKind(kind Kind) history {
	return h.where(func(g Game) bool { return g.Kind == kind })
}
