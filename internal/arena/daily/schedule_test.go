package daily

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	calendar "github.com/wordhall/wordhall/internal/daily"
)

func TestTheRowsThatPlayersMayHaveMetNeverChange(t *testing.T) {
	const rows, want = 1096, "906d160e6c01eb41"
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(schedule()[:rows], "")))); got != want {
		t.Errorf("the first %d rows hash to %s, want %s", rows, got, want)
	}
}

// What depends on the dictionary is checked in tools/arenagen, since the rows must outlast any change to that.
func TestEveryRowIsADayThatCanBePlayed(t *testing.T) {
	sorted := func(word string) string { return string(slices.Sorted(slices.Values([]byte(word)))) }
	for i, row := range schedule() {
		day := calendar.First + calendar.Day(i)
		deals := dealsOf(day)
		sum, conundrum := deals[2], deals[4]
		if !strings.HasPrefix(row, day.String()) || match.OrderOf(deals) != match.Quick ||
			len(deals[0].Rack+deals[1].Rack+deals[3].Rack) != 3*letters.RackSize ||
			numbers.Solve(sum.Tiles, sum.Target).Value != sum.Target || sorted(conundrum.Rack) != sorted(conundrum.Answer) {
			t.Errorf("row %d is %q", day, row)
		}
	}
	if again := calendar.First + calendar.Day(len(schedule())); dealsOf(again)[0].Rack != dealsOf(calendar.First)[0].Rack {
		t.Error("the day after the last row does not repeat the first")
	}
}
