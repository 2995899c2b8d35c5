package daily

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func TestTheRowsThatPlayersMayHaveMetNeverChange(t *testing.T) {
	const rows, want = 1096, "51c0eb44f486b18b"
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(schedule()[:rows], "")))); got != want {
		t.Errorf("the first %d rows hash to %s, want %s", rows, got, want)
	}
}

func TestEveryDayIsWorthPlaying(t *testing.T) {
	for i, row := range schedule() {
		day := calendar.First + calendar.Day(i)
		deals := dealsOf(day)
		if !strings.HasPrefix(row, day.String()) || match.OrderOf(deals) != match.Quick {
			t.Fatalf("row %d is %q", day, row)
		}
		for _, spelling := range []lexicon.Spelling{lexicon.UK, lexicon.US} {
			words := lexicon.Builtin(spelling)
			for _, deal := range deals {
				switch deal.Kind {
				case letters.Code:
					if len(deal.Rack) != letters.RackSize || len(letters.Consult(words, deal.Rack).Everyday) < 7 {
						t.Errorf("%s: %s has no everyday word of seven in %s", day, deal.Rack, spelling)
					}
				case conundrum.Code:
					if solved, _ := conundrum.Solve(words, deal.Rack); solved.Word != deal.Answer {
						t.Errorf("%s: %s gives %q, want %q", day, deal.Rack, solved.Word, deal.Answer)
					}
				}
			}
		}
		if sum := deals[2]; numbers.Solve(sum.Tiles, sum.Target).Value != sum.Target {
			t.Errorf("%s: %v cannot make %d", day, sum.Tiles, sum.Target)
		}
	}
	if again := calendar.First + calendar.Day(len(schedule())); dealsOf(again)[0].Rack != dealsOf(calendar.First)[0].Rack {
		t.Error("the day after the last row does not repeat the first")
	}
}
