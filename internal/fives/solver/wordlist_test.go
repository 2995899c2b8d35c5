package solver

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadsAListHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"plain":        "camel\nmoose\n",
		"Windows":      "\ufeffCAMEL\r\n\r\nMoose\r\n\x1a",
		"old Mac":      "camel\rmoose",
		"UTF-16":       "\xff\xfec\x00a\x00m\x00e\x00l\x00\n\x00m\x00o\x00o\x00s\x00e\x00",
		"Windows-1252": "cam\xe9l\nmoose",
		"one line":     "camel, moose; camel | moose\tcamel",
		"JSON":         `["camel", "moose"]`,
		"spreadsheet":  "sep=;\nOur animal list, 2026\n;;\nWords;Count\n\"camel\";12\n\"moose\";0,5\n",
		"more columns": "word,notes\ncamel,humpy\nmoose,\"large, brown\"",
		"heading":      "Words\ncamel\nmoose",
		"numbered":     "# animals\n1. camel\n2. moose # large",
		"odd spaces":   "\u00a0camel\u200b\n moose ",
	} {
		if got, err := ReadWords(strings.NewReader(text)); !slices.Equal(got, []string{"camel", "moose"}) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestRefusesABadListAndSaysWhere(t *testing.T) {
	for text, want := range map[string]string{
		"camel\r\n\r\nmoos\r\n":             "wordlist.word line=3 word=moos",
		"caml\nmoose":                       "wordlist.word line=1 word=caml",
		"camel,moose,otte\nhippo":           "wordlist.word line=1 word=otte",
		"word\nno such thing\ncamel":        "wordlist.word line=2 word=no",
		"camel\n12345":                      "wordlist.word line=2 word=12345",
		"camel\nOur animal list":            "wordlist.word line=2 word=our",
		strings.Repeat("x", 99):             "wordlist.word line=1 word=xxxxxxxxxxxxxxxxxxxx…",
		"\n\nword\n":                        "wordlist.empty",
		"PK\x03\x04":                        "text.format format=ZIP",
		strings.Repeat(" ", MaxListBytes+1): "wordlist.large mebibytes=1",
	} {
		if _, err := ReadWords(strings.NewReader(text)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := ReadWords(iotest.ErrReader(errors.New("gone"))); codeOf(err) != "wordlist.unreadable" {
		t.Errorf("a failed read gave %v", err)
	}
}
