package cluefile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/reason"
)

// lines reads a file, and describes each row and any error on a line.
func lines(file string) []string {
	var all []string
	for row, err := range Read(strings.NewReader(file)) {
		switch {
		case err != nil:
			all = append(all, "error "+err.Error())
		case row.Skipped != nil:
			all = append(all, row.Skipped.Error())
		default:
			all = append(all, strings.Join(append([]string{row.Clue.Text, row.Clue.Answer}, row.Clue.Def...), " | "))
		}
	}
	return all
}

func expect(t *testing.T, file string, want ...string) {
	t.Helper()
	if got := lines(file); !slices.Equal(got, want) {
		t.Errorf("%.200q\ngot  %q\nwant %q", file, got, want)
	}
}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(file)
}

var sampleRows = []string{
	"Club takes nothing in for vessel | BOAT | vessel",
	"Spooner's rabbit call, for part of elbow | FUNNY BONE | part of elbow",
	"Preserve traffic queue | JAM | Preserve | traffic queue",
	`"Odd face" in bistro | CAFE`,
	"cluefile.cross-reference text=See 5",
	"Lit with fuel, as a boxer may be | FIRED-UP | Lit with fuel",
}

func TestEveryFormatReadsAlikeHoweverItWasSaved(t *testing.T) {
	for _, name := range []string{"table.csv", "array.json", "datasette.json", "lines.jsonl"} {
		file := sample(t, name)
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
		windows, _ := charmap.Windows1252.NewEncoder().String(file)
		for _, saved := range []string{
			file, utf16, windows,
			"\ufeff\r\n" + strings.ReplaceAll(file, "\n", "\r\n\r\n"),
			strings.NewReplacer("clue", "Clue", "answer", "ANSWER").Replace(file),
		} {
			expect(t, saved, sampleRows...)
		}
		expect(t, file+file, slices.Concat(sampleRows, sampleRows)...)
	}
}

func TestTablesAndJSONComeInManyShapes(t *testing.T) {
	for _, file := range []string{
		"answer\tclue\nJAM\tPreserve, stick\n",
		"sep=;\n[Draft] clues\n;\n Clue ; Answer \nPreserve, stick;JAM;;\n",
		`{"columns": ["answer", "clue"], "rows": [["JAM", "Preserve, stick"]]}`,
		`{"rows": [{"clue": "Preserve, stick", "answer": "JAM"}], "next": null}`,
		"{\n  \"clue\": \"Preserve, stick\",\n  \"answer\": \"JAM\"\n}",
	} {
		expect(t, file, "Preserve, stick | JAM")
	}
}

func TestABadRowCostsOnlyItself(t *testing.T) {
	const good = `{"clue": "Preserve", "answer": "JAM"}`
	expect(t, `{"clue": "Pres`+"\n"+good+"\n7\n"+good+",\n",
		"cluefile.broken-line cause=unexpected end of JSON input", "Preserve | JAM", "cluefile.not-a-clue", "Preserve | JAM")
	expect(t, "[null, "+good+"]", "cluefile.not-a-clue", "Preserve | JAM")
	expect(t, "clue,answer\nPreserve, stick,JAM\nPreserve,JAM\n", "cluefile.cells", "Preserve | JAM")
}

func TestRowsAreNumberedAsAnEditorShowsThem(t *testing.T) {
	for file, want := range map[string][]int{
		"Title\nclue,answer\n\n\"a\nb\",C\nd,E\n":                       {4, 6},
		"\n" + `{"clue":"a","answer":"B"}` + "\n\n" + `{"clue":"c"}`:    {2, 4},
		"[\n" + `{"clue":"a","answer":"B"},` + "\n\n" + `{"clue":"c"}]`: {1, 2},
	} {
		var got []int
		for row := range Read(strings.NewReader(file)) {
			got = append(got, row.Number)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", file, got, want)
		}
	}
}

func TestAFileThatCannotBeReadEndsWithItsReason(t *testing.T) {
	const good = `{"clue": "Preserve", "answer": "JAM"}`
	expect(t, " \n", "error cluefile.empty")
	expect(t, "clue,answer\n", "error cluefile.empty")
	expect(t, "word,count\ncat,3\n", "error cluefile.format")
	expect(t, `{"name": "settings"}`, "error cluefile.format")
	expect(t, `[{"word": "cat"}, {"word": "dog"}]`, "cluefile.not-a-clue", "cluefile.not-a-clue", "error cluefile.format")
	expect(t, `{"rows": [["Preserve", "JAM"]]}`, "error cluefile.format")
	expect(t, "PK\x03\x04", "error text.format format=ZIP")
	expect(t, "["+good, "Preserve | JAM", "error cluefile.truncated rows=1")
	expect(t, "["+good+`, {"cl`, "Preserve | JAM", "error cluefile.truncated rows=1")
	expect(t, `{"rows": [`+good+"]", "Preserve | JAM", "error cluefile.truncated rows=1")
	expect(t, "["+good+good+"]", "Preserve | JAM", "error cluefile.syntax cause=expected comma after array element rows=1")
	expect(t, `["`+strings.Repeat("a", 2*maxValue), "error cluefile.long-value row=1")
	expect(t, good+"\n"+strings.Repeat("a", 2*maxValue), "Preserve | JAM", "error cluefile.long-value row=2")
}

func TestAFailedReadIsPassedOnAndNotTakenForTheEnd(t *testing.T) {
	for _, name := range []string{"table.csv", "array.json", "lines.jsonl"} {
		var last error
		file := strings.NewReader(strings.Repeat(sample(t, name), 200))
		for _, last = range Read(io.MultiReader(file, iotest.ErrReader(io.ErrClosedPipe))) {
			continue
		}
		if !errors.Is(last, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", name, last)
		}
	}
}

func TestTheSizeLimitIsExact(t *testing.T) {
	file, over := sample(t, "table.csv"), errors.New("over")
	for limit, want := range map[int]error{len(file): nil, len(file) - 1: over} {
		if err := read(&capped{strings.NewReader(file), limit, over}, func(Row) error { return nil }); !errors.Is(err, want) {
			t.Errorf("limit %d: got %v, want %v", limit, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"table.csv", "array.json", "datasette.json", "lines.jsonl", "grid.ipuz"} {
		f.Add(sample(f, name))
	}
	f.Add(parsed)
	f.Fuzz(func(t *testing.T, file string) {
		for row, err := range Read(strings.NewReader(file)) {
			if _, coded := errors.AsType[*reason.Reason](err); err != nil && !coded {
				t.Errorf("an error with no reason: %v", err)
			}
			if _, faults := wordplay.Analyse(row.Clue); err == nil && row.Skipped == nil && faults != nil {
				t.Errorf("%+v cannot be played: %v", row.Clue, faults[0].Reason)
			}
		}
		for range Read(strings.NewReader(file)) {
			break // an iterator that carried on would panic
		}
	})
}

// BenchmarkRead streams 600,000 rows in each format, and reports the most heap in use.
func BenchmarkRead(b *testing.B) {
	const (
		rows   = 600_000
		cells  = `"Spooner’s rabbit call, for part of elbow (5,4)","FUNNY BONE","part of elbow","https://example.org/puzzles/1234"`
		object = `{"clue":"Spooner’s rabbit call, for part of elbow (5,4)","answer":"FUNNY BONE","definition":"part of elbow","source_url":"https://example.org/puzzles/1234"}`
	)
	for _, format := range []struct{ name, start, row, end string }{
		{"table", "clue,answer,definition,source_url\n", cells + "\n", cells},
		{"lines", "", object + "\n", object},
		{"array", "[", object + ",", object + "]"},
		{"datasette", `{"rows":[`, "[" + cells + "],", "[" + cells + `]],"columns":["clue","answer","definition","source_url"]}`},
	} {
		b.Run(format.name, func(b *testing.B) {
			block := bytes.Repeat([]byte(format.row), 1000)
			var peak uint64
			for b.Loop() {
				file := []io.Reader{strings.NewReader(format.start)}
				for range rows / 1000 {
					file = append(file, bytes.NewReader(block))
				}
				for row, err := range Read(io.MultiReader(append(file, strings.NewReader(format.end))...)) {
					if err != nil || row.Skipped != nil {
						b.Fatal(row, err)
					}
					if row.Number%10_000 == 0 {
						var memory runtime.MemStats
						runtime.ReadMemStats(&memory)
						peak = max(peak, memory.HeapInuse)
					}
				}
			}
			b.ReportMetric(float64(peak)/1e6, "heap-MB")
		})
	}
}
