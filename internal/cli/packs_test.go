package cli

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"
)

// inFolder moves the test to an empty folder that holds the files, with a data folder beneath it.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	t.Setenv("WORDHALL_DATA_DIR", "data")
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAPackIsAddedUsedListedAndRemoved(t *testing.T) {
	const club = "# licence: required\nzzyzx\ntea\nx-ray\n"
	inFolder(t, map[string]string{"club.txt": club, "terms.txt": "Members only."})
	label := fmt.Sprintf(`{"name":"club","words":2,"sha256":"%x","licence":"terms.txt"`, sha256.Sum256([]byte(club)))

	expect(t, "packs add absent.txt", failed, "absent.txt")
	expect(t, "packs add club.txt --json", failed, `{"error":"“club” says that it needs a licence file`)
	expect(t, "packs list", done, "No packs")
	expect(t, "packs add club.txt --licence terms.txt", done, "Added club: 2 words", "1 entry was left out")
	expect(t, "packs add club.txt --license terms.txt --json", done, label)
	expect(t, "packs list --json", done, label)
	expect(t, "packs list --data-dir other", done, "No packs")
	expect(t, "solve letters XYZZZ --pack CLUB", done, "ZZYZX")
	expect(t, "judge word EAT eat --pack club", done, "club does not list")
	expect(t, "packs remove Club", done, "Removed club")
	expect(t, "packs remove club", failed, "no pack called")
	expect(t, "solve letters TEA --pack club", failed, "no pack called")
}

func TestAddingAHunspellListSaysThatItsEndingsAreMissing(t *testing.T) {
	inFolder(t, map[string]string{"en.dic": "2\napple/SM\nbake/DRSG\n"})
	expect(t, "packs add en.dic", done, "2 words", "endings were not expanded")
	expect(t, "packs add en.dic --json", done, `"stems_only":true`)
}
