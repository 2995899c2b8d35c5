package main

import "testing"

func TestListsRemoveAddResizeAndRespell(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.80": "texas ramen kerbside"})
	f.list("removed", "[remove]\ntexas # a name")
	f.list("added", "# New words.\n[35] app\n[50] ramen\ngreyscale")
	f.list("spellings", "[uk] kerbside greyscale")
	f.wantRows(wordsPath, "app b 35, greyscale k 50, kerbside k 80, ramen b 50", 0, 1, 2)
}

func TestBarredWordsLeaveTheLexiconAndCoarseOnesStay(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.10": "cat rude slur"})
	f.list("offensive", "[barred] slur unspeakable [coarse] rude")
	f.wantRows(wordsPath, "cat, rude", 0)
	f.wantRows(offensivePath, "rude coarse, slur barred, unspeakable barred", 0, 1)
}

func TestRefusesAFaultyList(t *testing.T) {
	for _, c := range []struct{ list, text, want string }{
		{"removed", "[remove] dog", `lists/removed.txt: stale entry "dog": no source has it`},
		{"added", "[50] cat", `"cat": SCOWL already has it at size 10`},
		{"added", "[50] smartphone", `"smartphone": a word has 2 to 9 letters`},
		{"spellings", "[both] cat", `"cat": it already has those spellings`},
		{"spellings", "[uk] dog", `"dog": it is not in the lexicon`},
		{"spellings", "cat", `lists/spellings.txt:1: "cat" needs a heading out of [both uk us]`},
		{"offensive", "\n[rude]", `lists/offensive.txt:2: "[rude]" needs a heading`},
		{"offensive", "[coarse] cat\n[barred] cat", `:2: "cat" is listed twice`},
		{"offensive", "[coarse] Cat", `"Cat" must be made of the letters a to z`},
	} {
		t.Run(c.list+" "+c.text, func(t *testing.T) {
			f := newFixture(t, map[string]string{"english-words.10": "cat"})
			f.list(c.list, c.text)
			f.wantError(c.want)
		})
	}
}

func TestReportsEveryStaleEntryAtOnce(t *testing.T) {
	f := newFixture(t, map[string]string{"english-words.10": "cat"})
	f.list("removed", "[remove] dog emu")
	f.list("added", "[50] cat")
	f.wantError(`"dog"`, `"emu"`, `"cat"`)
}

func TestTheProjectsListsAreWellFormed(t *testing.T) {
	if _, err := readEdits(embeddedLists); err != nil {
		t.Error(err)
	}
}
