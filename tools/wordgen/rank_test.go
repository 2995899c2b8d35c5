package main

import (
	"path/filepath"
	"testing"
)

func TestAFamiliarWordThatIsNoTokenBeatsAnObscureToken(t *testing.T) {
	f := newFixture(t, map[string]string{
		"english-words.10": "house the",
		"english-words.35": "moose",
		"english-words.70": "ouzel",
		"english-words.80": "pre",
	})
	f.wantRows(wordsPath, "house 2, moose 3, ouzel 4, pre 5, the 1", 0, 3)
}

func TestInflectionsFollowTheirBase(t *testing.T) {
	f := newFixture(t, map[string]string{
		"english-words.10": "pet",
		"english-words.35": "gnu petted",
	})
	f.wantRows(wordsPath, "gnu 3, pet 1, petted 2", 0, 3)
}

func TestACorpusOutranksTheVocabulary(t *testing.T) {
	f := newFixture(t, map[string]string{
		"english-words.10": "the house",
		"english-words.35": "café don harry",
		"english-words.70": "ouzel",
	})
	f.corpus = f.write(filepath.Join(t.TempDir(), "corpus.txt"),
		"Harry, Harry, Harry! 'ouzel' ouzel—ouzel.\nA café, the café; don't, don’t, don't.")
	f.wantRows(wordsPath, "cafe 2, don 5, harry 6, house 4, ouzel 1, the 3", 0, 3)
}

func TestRefusesACorpusThatCannotRank(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.10": "the"})
	f.corpus = filepath.Join(t.TempDir(), "corpus.txt")
	f.wantError("reading the corpus")
	f.write(f.corpus, "THE 123")
	f.wantError("no lower-case English words")
}
