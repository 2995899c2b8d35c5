package main

import "testing"

func TestStandardWordsAreCommonOrInBothSourcesOrListed(t *testing.T) {
	f := newFixture(t, map[string]string{
		"english-words.60": "cat tireder",
		"english-words.80": "aal gnu mirin mirins negroni negronis",
	})
	f.write(f.hunspell+".dic", "2\ngnu\ncybernat\n")
	f.list("standard", "[include] negroni [alone] mirin [exclude] tireder")
	f.wantRows(wordsPath, "aal r, cat s, cybernat r, gnu s, mirin s, mirins r, negroni s, negronis s, tireder r", 0, 4)
	f.list("standard", "[include] cat dog")
	f.wantError(`"cat": it would have that standing anyway`, `"dog": it is not in the lexicon`)
}
