package lexicon

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/wordhall/wordhall/internal/reason"
)

func mustRead(t *testing.T, text string) *Pack {
	t.Helper()
	pack, err := ReadPack("club.csv", strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q was refused: %v", text, err)
	}
	return pack
}

func utf16(order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

var (
	plainRows   = []Row{{Word: "cafe"}, {Word: "cat"}}
	countedRows = []Row{{Word: "cafe", Frequency: 87}, {Word: "cat", Frequency: 12500}}
	decimalRows = []Row{{Word: "cafe", Frequency: 0.5}, {Word: "cat", Frequency: 1234.5}}
	glossedRows = []Row{{"cafe", 87, "A small, plain inn", "French"}, {"cat", 12500, `"Puss" to some`, ""}}
	definedRows = []Row{{Word: "cafe", Definition: "A small, plain inn"}, {Word: "cat", Definition: "A pet"}}
)

var savedFiles = map[string]struct {
	text string
	want []Row
}{
	"plain":              {"cat\ncafé\n", plainRows},
	"byte-order mark":    {"\ufeffword\r\ncat\r\n\r\ncafé", plainRows},
	"carriage returns":   {"cat\rcafé\r\x1a", plainRows},
	"Windows-1252":       {"cat\ncaf\xe9\n", plainRows},
	"UTF-16":             {utf16(unicode.LittleEndian, unicode.UseBOM, "cat\r\ncafé"), plainRows},
	"big-endian UTF-16":  {utf16(unicode.BigEndian, unicode.UseBOM, "cat\ncafé"), plainRows},
	"all capitals":       {"CAT\nCAFÉ\n", plainRows},
	"all capitalised":    {"Cat\nCafé\n", plainRows},
	"quoted and padded":  {"\"cat\",,\n,,\n\" café \",,\n", plainRows},
	"title and header":   {"Club word list\n\nWord\ncat\ncafé\n", plainRows},
	"numbered":           {"1. cat\n2. café\n", plainRows},
	"tabs":               {"cat\t12,500\ncafé\t87\n", countedRows},
	"spaces":             {"cat   12500\nice cream 40\ncafé 87\n", countedRows},
	"counts first":       {"  12500 cat\n     87 café\n", countedRows},
	"ranks first":        {"1,cat,12500\n2,café,87\n", countedRows},
	"Markdown":           {"| word | count |\n|---|--:|\n| cat | 12500 |\n| café | 87 |\n", countedRows},
	"Excel's hint":       {"sep=;\ncat;12.500\ncafé;87\n", countedRows},
	"spaced thousands":   {"word;freq\ncat;12\u00a0500\ncafé;87\n", countedRows},
	"columns reordered":  {"#,Frequency (all),notes,Word\n1,12500,x,cat\n2,87,y,café\n", countedRows},
	"titles":             {"Words\nSaved 3 May, 10:00\n\nword;count\ncat;12500\ncafé;87\n", countedRows},
	"joined files":       {"word,count\ncat,9\nword,count\ncafé,87\ncat,1.25E+04\n", countedRows},
	"decimal points":     {"cat,\"1,234.5\"\ncafé,.5\n", decimalRows},
	"decimal commas":     {"cat;1.234,5\ncafé;0,5\n", decimalRows},
	"quoted cells":       {"word,freq,meaning,etymology\ncafé,87,\"A small,\nplain inn\",French\ncat,12500,\"\"\"Puss\"\" to some\"\n", glossedRows},
	"unquoted quotes":    {"cat\t12500\t\"Puss\" to some\ncafé\t87\tA small, plain inn\tFrench\n", glossedRows},
	"unquoted commas":    {"word,definition\ncafé,A small, plain inn\ncat,A pet\n", definedRows},
	"spaced definitions": {"CAFE A small, plain inn\nCAT A pet\n", definedRows},
	"spaced header":      {"word count rank\ncat 12500 1\ncafé 87 2\n", countedRows},
	"Hunspell":           {"Club list\n2\ncat/1,2\tpo:noun\ncafé po:noun\n", plainRows},
	"JSON keys":          {`{"cat": 1, "café": 1}`, plainRows},
	"JSON counts":        {`{"cat": 1234.5, "café": 0.5}`, decimalRows},
	"JSON pairs":         {`[["cat", 12500], ["café", 87]]`, countedRows},
	"JSON definitions":   {`{"cat": "A pet", "café": ["A small, plain inn", "A bar"]}`, definedRows},
	"JSON under a name":  {`{"version": 2, "words": ["cat", "café"]}`, plainRows},
	"JSON objects":       {`[{"count": 12500, "Word": "cat"}, {"word": "café", "count": "87"}]`, countedRows},
	"JSON Lines":         {`{"word": "cat", "count": 12500}` + "\n" + `{"word": "café", "count": 87}`, countedRows},
	"titled definitions": {"Club word list\nCAFE A small, plain inn\nCAT A pet\n", definedRows},
	"hard spaces":        {"CAFE\u00a0A small, plain inn\nCAT A pet\n", definedRows},
	"total row":          {"cat,12500\ncafé,87\nTotal,12587\n", countedRows},
	"word as a word":     {"cat\nword\n", []Row{{Word: "cat"}, {Word: "word"}}},
	"missing frequency":  {"cat,n/a\ncafé,1.234\n", []Row{{Word: "cafe", Frequency: 1.234}, {Word: "cat"}}},
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	for name, file := range savedFiles {
		t.Run(name, func(t *testing.T) {
			if got := mustRead(t, file.text).Rows; !slices.Equal(got, file.want) {
				t.Errorf("got %v, want %v", got, file.want)
			}
		})
	}
}

func TestUnplayableEntriesAreSkippedAndCounted(t *testing.T) {
	slur := inTier(t, barred)
	pack := mustRead(t, "cat\ncat\ndog\nTRUE\nLondon\nNASA\nx-ray\ndon't\nice cream\nb2b\na\nstrawberry\n"+slur)
	if want := []Row{{Word: "cat"}, {Word: "dog"}, {Word: "true"}}; !slices.Equal(pack.Rows, want) || pack.Skipped != 9 {
		t.Errorf("got %v with %d skipped", pack.Rows, pack.Skipped)
	}
	if got := mustRead(t, "cat\tNot a "+slur+".").Rows[0].Definition; got != "" {
		t.Error("a definition shows a barred word")
	}
	if packOf("cat", slur, "Dog").Len() != 1 {
		t.Error("an unplayable row was indexed")
	}
}

func TestAPackIsNamedAndHashedAfterItsFile(t *testing.T) {
	pack, err := ReadPack(`C:\lists\Club words.txt`, strings.NewReader("cat\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	words, want := pack.Lexicon(), fmt.Sprintf("%x", sha256.Sum256([]byte("cat\r\n")))
	if words.Name() != "Club words" || words.SHA256() != want || pack.NeedsLicence {
		t.Errorf("got %+v", pack)
	}
}

func TestDirectivesSurviveASpreadsheet(t *testing.T) {
	for _, text := range []string{
		"# name: Big, old\n# licence: required\ncat\n",
		"\ufeff#NAME:Big, old\r\n#License = Required\r\ncat\r\n",
		"\"# name: Big, old\",,\n\"# licence: required\",,\ncat,1,\n",
		"sep=;\nA title\n;# name: Big, old;;\n'# licence:;required;\ncat;1\n",
		"cat\t\n# licence: required\t\n# name: Big, old\t\n",
	} {
		if pack := mustRead(t, text); pack.Name != "Big, old" || !pack.NeedsLicence || len(pack.Rows) != 1 {
			t.Errorf("%q gave %+v", text, pack)
		}
	}
	if mustRead(t, "# licence: not required\ncat\n").NeedsLicence {
		t.Error("a licence that is not required is needed")
	}
}

func TestRefusalsNameTheCauseAndTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "pack.empty skipped=0",
		"a\nx-ray\n":                            "pack.empty skipped=2",
		"PK\x03\x04cat":                         "text.format format=ZIP",
		"cat\ndog\x00":                          "text.binary line=2",
		"cat,1\n\ndog,lots\n":                   "pack.frequency line=3 value=lots",
		"cat,1,\"A\npet\"\ndog,-2\n":            "pack.frequency line=3 value=-2",
		"cat;1.5\ndog;2,5\n":                    "pack.frequency line=2 value=2,5",
		"word,count\ncat,inf\n":                 "pack.frequency line=2 value=inf",
		"word,count\ncat,12,500\n":              "pack.cells line=2",
		"dog,87\ncat,12,500\n":                  "pack.columns column=3 line=2",
		"cat, dog, fox, hen\n":                  "pack.columns column=4 line=1",
		`["cat", "do`:                           "pack.json cause=unexpected EOF",
		"# name:\ncat":                          "pack.unnamed",
		"# name: Wordhall-UK\ncat":              "pack.reserved name=Wordhall-UK",
		"cat\n#name:" + strings.Repeat("é", 41): "pack.longname limit=40",
		strings.Repeat("at\n", 2_000_001):       "pack.long line=2000001 millions=2",
		strings.Repeat("\n", MaxPackBytes+1):    "pack.large mebibytes=64",
	} {
		wantRefusal(t, strings.NewReader(text), want)
	}
	wantRefusal(t, iotest.ErrReader(io.ErrClosedPipe), "pack.unreadable cause="+io.ErrClosedPipe.Error())
}

func wantRefusal(t *testing.T, file io.Reader, want string) {
	t.Helper()
	_, err := ReadPack("club.csv", file)
	if why, ok := errors.AsType[*reason.Reason](err); !ok || why.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestFrequenciesRankAPacksWords(t *testing.T) {
	got := slices.Collect(mustRead(t, "house,2\nzzyzx,9,A place,Coined\n").Lexicon().All())
	want := []Entry{
		{Word: "house", Rank: 2, Standard: true, Everyday: true, Choosable: true},
		{Word: "zzyzx", Rank: 1, Standard: true, Everyday: true, Choosable: true, Definition: "A place", Origin: "Coined"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAPackWithoutFrequenciesBorrowsFromEitherBuiltinProfile(t *testing.T) {
	got := slices.Collect(packOf("color", "zzyzx").All())
	if want, _ := Builtin(US).Lookup("color"); got[0] != want {
		t.Errorf("got %+v, want %+v", got[0], want)
	}
	if got[1].Choosable || got[1].Rank <= Builtin(UK).Len() {
		t.Errorf("an unknown word is %+v", got[1])
	}
}

func FuzzReadPackRefusesWithAReasonOrRoundTrips(f *testing.F) {
	for _, file := range savedFiles {
		f.Add("club.csv", file.text)
	}
	f.Add("numbers.txt", "5 7\n5a 7\n")
	f.Add("", "# name: A\n# licence: required\ncat 1.234 \"a\"\n")
	f.Fuzz(func(t *testing.T, fileName, text string) {
		pack, err := ReadPack(fileName, strings.NewReader(text))
		if err != nil {
			if _, ok := errors.AsType[*reason.Reason](err); !ok {
				t.Fatalf("%v is no reason", err)
			}
			return
		}
		again := mustRead(t, pack.Text())
		if again.Name != pack.Name || again.NeedsLicence != pack.NeedsLicence || again.Skipped != 0 || !slices.Equal(again.Rows, pack.Rows) {
			t.Fatalf("%+v came back as %+v", pack, again)
		}
		if n := pack.Lexicon().Len(); n != len(pack.Rows) {
			t.Fatalf("%d of %d rows were indexed", n, len(pack.Rows))
		}
	})
}

func BenchmarkReadPackOfTheBuiltinWords(b *testing.B) {
	var text strings.Builder
	for e := range Builtin(UK).All() {
		fmt.Fprintf(&text, "%s,%d\n", e.Word, 1_000_000/e.Rank)
	}
	for b.Loop() {
		if _, err := ReadPack("all.csv", strings.NewReader(text.String())); err != nil {
			b.Fatal(err)
		}
	}
}
