package textfile_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/wordhall/wordhall/internal/textfile"
)

func TestEveryEncodingDecodesAlikeHoweverItArrives(t *testing.T) {
	for name, file := range map[string]string{
		"UTF-8":         "café\né\n",
		"mark and CRLF": "\ufeffcafé\r\né\r\n\x1a",
		"CR":            "café\ré\r",
		"Windows-1252":  "caf\xe9\r\n\xe9\r\n",
		"UTF-16":        "\xff\xfec\x00a\x00f\x00\xe9\x00\n\x00\xe9\x00\n\x00",
		"UTF-16 BE":     "\xfe\xff\x00c\x00a\x00f\x00\xe9\x00\n\x00\xe9\x00\n",
	} {
		got, err := io.ReadAll(textfile.Read(iotest.OneByteReader(strings.NewReader(file))))
		if string(got) != "café\né\n" || err != nil {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestTheFirstAccentMayComeLateOrLast(t *testing.T) {
	ascii := strings.Repeat("cat\n", 5000)
	for _, last := range []string{"café", "caf\xe9"} {
		if got, err := textfile.Text([]byte(ascii + last)); got != ascii+"café" || err != nil {
			t.Errorf("%q became %q, %v", last, strings.TrimPrefix(got, ascii), err)
		}
	}
}

func TestATypedLineIsDecodedWithoutWaitingForTheNext(t *testing.T) {
	typed := io.MultiReader(strings.NewReader("25 × 4\n"), iotest.ErrReader(errors.New("waited")))
	if got, err := bufio.NewReader(textfile.Decode(typed)).ReadString('\n'); got != "25 × 4\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestALongLineIsNotCutInsideACharacter(t *testing.T) {
	line := strings.Repeat("é’a", 100_000)
	if got, err := io.ReadAll(textfile.Read(strings.NewReader(line))); string(got) != line || err != nil {
		t.Errorf("got %d bytes for %d, %v", len(got), len(line), err)
	}
}

func TestWhatIsNotTextIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"\x1f\x8b\x08":                         "text.format format=GZ",
		"{\\rtf1 cat}":                         "text.format format=RTF",
		"<!DOCTYPE html><p>cat":                "text.format format=HTML",
		"%PDF-1.7\n":                           "text.format format=PDF",
		"c\x00a\x00t\x00":                      "text.binary line=1",
		"café\ncaf\xe9\n":                      "text.mixed line=2",
		"MZEE\nBMX\n":                          "<nil>",
		strings.Repeat("row\n", 1e5) + "a\x00": "text.binary line=100001",
	} {
		if _, err := io.ReadAll(textfile.Read(strings.NewReader(file))); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestStreamingGivesTheSameRowsAsTheWholeText(t *testing.T) {
	text := strings.Repeat("a, \"b,\n\"\"c\"\"\"\n,\n\"Quoted\" start,d\n", 40_000)
	var whole, streamed []string
	for line, cells := range (textfile.Table{Text: text, Separator: ','}).Rows {
		whole = append(whole, fmt.Sprintf("%d %q", line, cells))
	}
	if want := []string{`1 ["a" "b,\n\"c\""]`, `4 ["\"Quoted\" start" "d"]`}; !slices.Equal(whole[:2], want) {
		t.Errorf("got %v, want %v", whole[:2], want)
	}
	err := textfile.Stream(strings.NewReader(text), ',', func(line int, cells []string) bool {
		streamed = append(streamed, fmt.Sprintf("%d %q", line, cells))
		return true
	})
	if err != nil || !slices.Equal(streamed, whole) {
		t.Errorf("got %d rows for %d, %v", len(streamed), len(whole), err)
	}
}

func TestStreamingStopsAtAnEndlessRowOrAFailedRead(t *testing.T) {
	keep := func(int, []string) bool { return true }
	if err := textfile.Stream(strings.NewReader("a\n"+strings.Repeat("b", 1<<20)), ',', keep); fmt.Sprint(err) != "text.long-row line=2" {
		t.Errorf("got %v", err)
	}
	if err := textfile.Stream(iotest.ErrReader(io.ErrClosedPipe), ',', keep); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
