package coach

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

func TestANearMissIsMendedByTheLeastChange(t *testing.T) {
	for _, c := range []struct {
		target int
		tiles  []int
		line   string
		want   []Change
	}{
		{528, []int{75, 7, 3}, "75 x 7", []Change{{Extend, 525, "+", 3}}},
		{528, []int{75, 7, 3, 5}, "75x7=525, 525+5", []Change{{Replace, 5, "", 3}}},
		{528, []int{75, 7, 3}, "75*7-3", []Change{{Operator, 522, "+", 0}}},
		{525, []int{75, 7, 3}, "75*7-3", []Change{{Drop, 0, "−", 3}}},
		{532, []int{75, 7, 1}, "75*7", []Change{{Insert, 75, "+", 1}}},
		{825, []int{100, 8, 4, 7}, "(100+4)*8", []Change{{Extend, 832, "−", 7}}},
		{207, []int{50, 4, 3, 5}, "(50+5)*4-3", []Change{{Exchange, 5, "", 3}}},
		{526, []int{75, 7, 9, 8}, "75*7", []Change{{Extend, 525, "−", 8}, {Extend, 517, "+", 9}}},
	} {
		got := MendLine(c.tiles, c.target, c.line)
		if got == nil || !slices.Equal(got.Changes, c.want) {
			t.Errorf("%s for %d: got %+v, want %+v", c.line, c.target, got, c.want)
		}
	}
}

func TestOnlyALegalNearMissIsMended(t *testing.T) {
	for _, line := range []string{"", "75*7+3", "75*3", "75*75", "75/7"} {
		if got := MendLine([]int{75, 7, 3}, 528, line); got != nil {
			t.Errorf("%q was mended as %+v", line, got)
		}
	}
}

func TestEveryMendIsALegalLineToTheTarget(t *testing.T) {
	rng, mended := rand.New(rand.NewPCG(5, 6)), 0
	for i := range 100 {
		tiles, target := numbers.Deal(i%3, rng)
		mend := MendLine(tiles, target, Teach(tiles, target+1+i%7).Method)
		if mend == nil {
			continue
		}
		mended++
		var steps []string
		for _, s := range mend.Steps {
			steps = append(steps, fmt.Sprintf("%d %s %d = %d", s.A, s.Op, s.B, s.Result))
		}
		for _, line := range []string{mend.Method, strings.Join(steps, "; ")} {
			if working, why := numbers.Judge(tiles, line); why != nil || working.Value != target {
				t.Errorf("%d from %v: got %s", target, tiles, line)
			}
		}
	}
	if mended < 40 {
		t.Errorf("only %d lines were mended", mended)
	}
}
