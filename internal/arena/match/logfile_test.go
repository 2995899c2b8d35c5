package match

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// version1 is a log as the first release wrote it. It must never be regenerated.
func version1(t testing.TB) []byte {
	file, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func codeOf(err error) string {
	if why, ok := errors.AsType[*reason.Reason](err); ok {
		return why.Code
	}
	return ""
}

func TestAVersion1LogAlwaysReplaysHoweverItWasSaved(t *testing.T) {
	file := version1(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string][]byte{
		"as written": file,
		"UTF-16":     utf16,
		"Notepad":    append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n\r\n"))...),
	} {
		m, err := replay(file, Kit{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var points [][]int
		for _, r := range m.Revealed() {
			points = append(points, r.Points)
		}
		expect(t, name+": points", points, [][]int{{3, 3}, {7, 7}, {0, 0}, {0, 10}})
		expect(t, name+": scores", m.Scores(), []int{10, 20})
		expect(t, name+": result", *m.Result(), play.Outcome{Winner: Challenger, Ending: play.PlayedOut})
	}
}

func TestADamagedLogIsRefusedWithItsCause(t *testing.T) {
	file := string(version1(t))
	edit := func(old, replacement string) string { return strings.Replace(file, old, replacement, 1) }
	for name, c := range map[string]struct{ file, code string }{
		"empty":          {"", "log.format"},
		"other JSON":     {`{"format":"other"}`, "log.format"},
		"no version":     {edit(`"version":1,`, ""), "log.format"},
		"newer":          {edit(`"version":1`, `"version":2,"id":[]`), "log.newer"},
		"huge":           {file + strings.Repeat(" ", maxLogMiB<<20), "log.size"},
		"bad order":      {edit(`"order":"LNC"`, `"order":""`), "order.length"},
		"cut mid-line":   {file[:len(file)-10], "log.event"},
		"gap":            {edit(`"seq":3,`, `"seq":4,`), "log.event"},
		"unknown type":   {edit(`"type":"clock"`, `"type":"gong"`), "log.event"},
		"third seat":     {edit(`"seat":1`, `"seat":2`), "log.event"},
		"altered points": {edit(`"points":[3,3]`, `"points":[3,0]`), "log.points"},
		"altered winner": {edit(`"winner":1`, `"winner":0`), "log.winner"},
	} {
		_, err := replay([]byte(c.file), Kit{})
		expect(t, name, codeOf(err), c.code)
	}
}

func TestReadingStopsAtTheFirstEventThatNoMatchCouldHold(t *testing.T) {
	header, _, _ := strings.Cut(string(version1(t)), "\n")
	var endless strings.Builder
	for seq := range maxLogEvents + 1 {
		fmt.Fprintf(&endless, `{"seq":%d}`, seq+1)
	}
	for events, want := range map[string]string{
		"{}{}{}":         "log.event seq=1",
		endless.String(): "log.long max=50000",
		`{"seq":1,"lines":[` + strings.Repeat(`"",`, maxEventBytes) + `""]}`: "log.event seq=1",
	} {
		_, err := ReadLog(strings.NewReader(header + events))
		expect(t, "refusal", fmt.Sprint(err), want)
	}
}

func TestALogCannotReopenARevealedRound(t *testing.T) {
	g := conundrumRound(t)
	g.attempt(Champion, "elephants")
	for _, e := range []Event{{Type: floorGiven}, {Type: judged, Verdict: &round.Verdict{}}} {
		e.Seq, e.Round, e.At = g.seq+1, 1, g.now
		_, err := Restore(g.setup, Kit{}, append(slices.Clone(g.log), e))
		expect(t, string(e.Type), codeOf(err), "log.event")
	}
}

func FuzzReadLogAndRestore(f *testing.F) {
	file := version1(f)
	f.Add(file)
	unfinished, _, _ := bytes.Cut(file, []byte(`{"seq":18,`))
	f.Add(unfinished)
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := replay(file, Kit{})
		if err != nil {
			if codeOf(err) == "" {
				t.Fatalf("%v is not a reason", err)
			}
			return
		}
		var total [2]int
		for _, r := range m.Revealed() {
			total = [2]int{total[0] + r.Points[0], total[1] + r.Points[1]}
		}
		expect(t, "scores", m.Scores(), total[:])
		for seat := range m.setup.Seats() {
			asJSON(t, m.View(seat))
		}
	})
}
