package archive

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
)

// golden is a match of the first release. Its file has a row on each line: the number, the kind and the text, with tabs between.
func golden() (m Match) {
	for line := range strings.Lines(string(must.Have(os.ReadFile("testdata/match.tsv")))) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		if r := (Row{must.Have(strconv.Atoi(cells[0])), cells[1], cells[2]}); r.Kind == "" {
			m.Events = append(m.Events, r)
		} else {
			m.Rounds = append(m.Rounds, r)
		}
	}
	return m
}

func TestARecordOfVersion1ReadsTheSameForEver(t *testing.T) {
	if sum := fmt.Sprintf("%x", sha256.Sum256(dictionary())); sum != "bb3ec7da697d4d5afed98656bfe8601b5a06e35f5dac0f014bd3f4dec1fb63ce" {
		t.Errorf("the dictionary has changed, to %s", sum)
	}
	if got, err := Decode(must.Have(os.ReadFile("testdata/match.v1"))); !reflect.DeepEqual(got, golden()) {
		t.Errorf("got %v: %v", got, err)
	}
}

func TestAStandardMatchTakesUnderTwoKilobytes(t *testing.T) {
	if size := len(new(Encoder).Encode(golden())); size > 2000 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestAnyTextComesBackByteForByte(t *testing.T) {
	scraps := []string{
		`"`, `\`, `\"`, `:`, `,`, `{`, `[`, `-`, `.`, " ", "\n", "\x00", "\x02", "\x14", "\x15", "\xff", "é", "word", `""`, `"word"`,
		"0", "1", "007", "9223372036854775807", "99999999999999999999", `"at":`, `"seq":`, `"type":`, `"text":`, `"":`,
	}
	random := rand.New(rand.NewPCG(1, 2))
	text := func(most int) (text string) {
		for range random.IntN(most) {
			text += scraps[random.IntN(len(scraps))]
		}
		return text
	}
	rows := func() (rows []Row) {
		for range random.IntN(30) {
			rows = append(rows, Row{Number: random.IntN(5) - 1, Kind: text(3), Text: text(12)})
		}
		return rows
	}
	var encoder Encoder
	for range 300 {
		want := Match{Events: rows(), Rounds: rows()}
		if got, err := Decode(encoder.Encode(want)); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %#v, want %#v: %v", got, want, err)
		}
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	record, want := must.Have(os.ReadFile("testdata/match.v1")), golden()
	for i := 0; i < len(record); i += 13 {
		if _, err := Decode(record[:i]); !errors.Is(err, errDamaged) {
			t.Errorf("cut to %d bytes, it gives %v", i, err)
		}
		record[i] ^= 0x10
		if got, err := Decode(record); !errors.Is(err, errDamaged) && !reflect.DeepEqual(got, want) {
			t.Errorf("changed at byte %d, it gives another match: %v", i, err)
		}
		record[i] ^= 0x10
	}
}
