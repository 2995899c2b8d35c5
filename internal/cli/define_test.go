package cli

import "testing"

func TestDefineGivesTheMeaningOfAWordsBase(t *testing.T) {
	inFolder(t, nil)
	expect(t, "define RATIONED", done, "RATION (verb)  To limit how much each person may have.\n")
	expect(t, "define rations --json", done, `"base":"ration","pos":"noun","meaning":"A fixed allowance`)
	expect(t, "define zzyzx", done, "no meaning")
	expect(t, "define zzyzx --json", done, `"base":"","pos":"","meaning":""`)
	expect(t, "define two words", misuse, "in this form")
}
