package page

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Word is a word that can be tapped for its meaning, on a page with the style "meaning" and the script word-taps.js.
func Word(word string) Node {
	return Button(Type("button"), Class("word"), Data("word", word), Verbatim(), Text(word))
}
