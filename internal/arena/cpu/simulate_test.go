package cpu

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// So few matches catch only a rung that is far out. tools/simulate --ladder plays enough to hold each to 60-80%.
func TestEachRungBeatsTheOneBelowAboutSevenTimesInTen(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	const matches = 60
	wins := 0
	for i, level := range Levels[1:] {
		forms, err := Duel(level.Name, matches, level, Levels[i])
		if err != nil {
			t.Fatal(err)
		}
		between(t, level.Name, share(forms[0].Wins, matches), 0.48, 0.92)
		wins += forms[0].Wins
	}
	between(t, "all rungs", share(wins, matches*len(Levels[1:])), 0.66, 0.75)
}

func TestTheSameSeedPlaysTheSameMatch(t *testing.T) {
	play := func(seed play.Seed) []match.Event {
		m, log, err := Simulate(seed, match.Standard, medium, hard)
		if err != nil {
			t.Fatal(err)
		}
		if restored, err := match.Restore(m.Setup(), match.Kit{}, log); err != nil || !slices.Equal(restored.Scores(), m.Scores()) {
			t.Fatalf("the log does not replay to %v: %v", m.Scores(), err)
		}
		return log
	}
	first := play("one")
	if !reflect.DeepEqual(first, play("one")) {
		t.Error("one seed played two different matches")
	}
	if reflect.DeepEqual(first, play("two")) {
		t.Error("two seeds played the same match")
	}
}

func BenchmarkSimulate(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		if _, _, err := Simulate(play.Seed(fmt.Sprint(i)), match.Standard, medium, hard); err != nil {
			b.Fatal(err)
		}
	}
}
