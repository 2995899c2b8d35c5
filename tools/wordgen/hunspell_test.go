package main

import "testing"

func TestHunspellAddsItsFormsButNoNameAbbreviationOrTabooWord(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.10": "try"})
	f.write(f.hunspell+".dic", "7\ntry/AS\ntokenise\nbarré\tNoun\nLeeds\nkbit/S\nswear/!S\nsahara/S\n")
	f.list("removed", "[remove] sahara")
	f.wantRows(wordsPath, "barre b 90, retries b 90, retry b 90, tokenise k 90, tries b 90, try b 10", 0, 1, 2)
}
