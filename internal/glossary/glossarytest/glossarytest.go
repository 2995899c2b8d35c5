// Package glossarytest lets other packages' tests look through every card.
package glossarytest

import "github.com/wordhall/wordhall/internal/glossary"

const shortest, longest = 3, 7

// Cards returns every card, the shortest words first.
func Cards() (cards []glossary.Card) {
	for length := shortest; length <= longest; length++ {
		for _, word := range glossary.Words(length) {
			card, _ := glossary.Lookup(word)
			cards = append(cards, card)
		}
	}
	return cards
}
