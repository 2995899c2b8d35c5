package main

import "testing"

func TestATopicWordTakesTheFormsOfItsClass(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.10": "vape"})
	f.list("topics", "[noun] thali dosh [verb] vape regram [adjective] janky fab unwoke [invariable] meh")
	f.wantRows(wordsPath, "dosh, doshes, fab, fabber, fabbest, jankier, jankiest, janky, meh, regram, regrammed, regrams, "+
		"thali, thalis, unwoke, vape, vaped, vapes, vaping", 0)
	f.list("topics", "[invariable] vape")
	f.wantError(`stale entry "vape"`)
}

func TestMissingFormsAreSuppliedInTheirBasesSpelling(t *testing.T) {
	f := newFixture(t, map[string]string{
		"american-words.10": "drab drably drabness",
		"english-words.50":  "abacist mythify this thisness",
		"english-words.80":  "amorist",
	})
	f.wantRows(wordsPath, "abacist b, abacists b, amorist b, drab s, drabber s, drabbest s, drably s, drabness s, "+
		"mythified b, mythifies b, mythify b, this b, thisness b", 0, 1)
}
