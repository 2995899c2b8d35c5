package lexicon

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func samplePack(t *testing.T, name string) *Pack {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return mustRead(t, string(text))
}

func TestPublishedKindsOfListKeepEveryWord(t *testing.T) {
	for name, want := range map[string]string{
		"defined-words.txt":   "aa gloss quay term zebra",
		"flags.dic":           "apple bake cherry quickly walk",
		"subtitle-counts.tsv": "and in it me no of quay the this to what you",
		"words.json":          "apple banana cherry damson",
	} {
		pack := samplePack(t, name)
		var words []string
		for _, row := range pack.Rows {
			words = append(words, row.Word)
		}
		if got := strings.Join(words, " "); got != want || pack.Skipped != 0 || pack.StemsOnly != (name == "flags.dic") {
			t.Errorf("%s gave %+v", name, pack)
		}
	}
}

func TestSubtitleCountsRankWordsAndTellThemFromNames(t *testing.T) {
	if rows := samplePack(t, "subtitle-counts.tsv").Rows; !slices.Contains(rows, Row{Word: "what", Frequency: 4000}) {
		t.Errorf("got %v", rows)
	}
	got := mustRead(t, "Word\tFREQcount\tFREQlow\ncat\t9\t9\nHello\t900\t80\nMichael\t700\t1\n").Rows
	if want := []Row{{Word: "cat", Frequency: 9}, {Word: "hello", Frequency: 900}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestASlashInAnOrdinaryListMarksNoStem(t *testing.T) {
	if pack := mustRead(t, "cat\nand/or\n"); len(pack.Rows) != 1 || pack.StemsOnly {
		t.Errorf("got %+v", pack)
	}
}
