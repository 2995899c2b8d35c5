package main

import (
	"strings"

	"github.com/tiktoken-go/tokenizer/codec"
)

// vocabularySize is a round number just past the last o200k_base token.
const vocabularySize = 200_000

// tokens maps a word to its place in the o200k_base vocabulary. That was built
// by merging the commonest pair of pieces again and again, so an earlier token
// is a commoner string.
type tokens map[string]int

// readTokens keeps only the tokens that begin with a space: the others are
// mostly the middles and ends of words.
func readTokens() tokens {
	vocabulary := codec.NewO200kBase()
	t := tokens{}
	for id := range vocabularySize {
		piece, err := vocabulary.Decode([]uint{uint(id)})
		if err != nil {
			continue // an unused number
		}
		if word, ok := strings.CutPrefix(piece, " "); ok {
			t[word] = id
		}
	}
	return t
}

// place is vocabularySize for a word that is no token.
func (t tokens) place(word string) int {
	if id, ok := t[word]; ok {
		return id
	}
	return vocabularySize
}
