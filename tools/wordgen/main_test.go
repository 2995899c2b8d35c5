package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWritesWordsAndTheWholeNotices(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.10": "the cat"})
	if got, want := f.generate(wordsPath), "cat\tb\t10\t2\ts\nthe\tb\t10\t1\ts\n"; got != want {
		t.Errorf("words are %q, want %q", got, want)
	}
	if got := f.generate(copyrightPath) + f.generate(readmePath); got != "The notice.\nThe other notice.\n" {
		t.Errorf("the notice is %q", got)
	}
}

func TestTakesOnlyPlayableWordsFromWordFiles(t *testing.T) {
	f := newFixture(t, map[string]string{
		"english-words.10":         "a ox cat's Paris abandoned abandoning",
		"english-words.35":         "café",
		"english-words.80":         "ox megahit",
		"english-words.95":         "dont",
		"english-abbreviations.10": "mph",
		"canadian-words.10":        "toque",
	})
	f.wantRows(wordsPath, "abandoned 10, cafe 35, megahit 80, ox 10", 0, 2)
}

func TestGivesEachWordItsSpellingProfiles(t *testing.T) {
	f := newFixture(t, map[string]string{
		"american-words.10":  "color cozy",
		"british-words.10":   "colour cosy",
		"british_z-words.10": "colour cozy",
	})
	f.wantRows(wordsPath, "color s, colour k, cosy k, cozy b", 0, 1)
}

func TestSaysHowToSupplyAMissingInput(t *testing.T) {
	f := newFixture(t, nil)
	f.wantError("no SCOWL word lists", "--scowl")
	f.scowl = filepath.Join(f.scowl, "absent")
	f.wantError("no SCOWL folder", "install Debian's scowl")

	f = newFixture(t, map[string]string{"english-words.10": "cat"})
	f.copyright += ".absent"
	f.wantError("--copyright")

	f = newFixture(t, map[string]string{"english-words.10": "cat"})
	f.readme += ".absent"
	f.wantError("--readme")
	f.hunspell += ".absent"
	f.wantError("install Debian's hunspell-en-gb", "--hunspell")
}

func TestCheckPassesFreshFilesAndNamesStaleOnes(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.35": "gnu emu yak elk asp eel adventure crocodile"})
	f.generate(wordsPath)
	f.check = true
	f.generate(wordsPath)

	edited := f.write(filepath.Join(f.root, wordsPath), "edited\n")
	if err := os.Remove(filepath.Join(f.root, answersPath)); err != nil {
		t.Fatal(err)
	}
	f.wantError("words.tsv is out of date", "answers.tsv")
	if data, _ := os.ReadFile(edited); string(data) != "edited\n" {
		t.Errorf("the check wrote %q", data)
	}
}
