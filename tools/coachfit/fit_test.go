package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/numbers"
)

func TestAFitLearnsTheHabitsOfAPlayer(t *testing.T) {
	// This player takes a shortest way, and misses any round that needs over four tiles.
	var table strings.Builder
	table.WriteString("round\tmethod\n")
	rng := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		tiles, target := numbers.Deal(1, rng)
		best := numbers.Solve(tiles, target)
		if working, _ := numbers.Judge(tiles, best.Expression); len(working.Steps) > 3 {
			best.Expression = ""
		}
		fmt.Fprintf(&table, "%d %s\t%s\n", best.Value, strings.Trim(fmt.Sprint(tiles), "[]"), best.Expression)
	}
	var traits index
	all, err := readRounds(table.String(), &traits)
	if err != nil {
		t.Fatal(err)
	}
	if s := crossValidate(all, len(traits.all)); s.same < 0.5 || s.auc < 0.8 {
		t.Error(s)
	}
}

func TestABadRowIsNamed(t *testing.T) {
	for _, row := range []string{"101 100 1\t", "999 1 1 2 2 3 3\t", "101 100 1 2 3 4 5\t100+2"} {
		if _, err := readRounds("round\tmethod\n"+row, new(index)); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q gave %v", row, err)
		}
	}
}
