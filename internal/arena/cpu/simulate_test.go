package cpu

import (
	"reflect"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

func TestEachLevelBeatsTheOneBelowNineTimesInTen(t *testing.T) {
	for i, level := range Levels[1:] {
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			forms, err := Duel("test", 1000, level, Levels[i])
			if err != nil {
				t.Fatal(err)
			}
			between(t, "wins", forms[0].Wins, 900, 1000-forms[1].Wins)
			between(t, "racks", forms[0].Racks, 10_000, 10_000)
		})
	}
}

func TestTheSameSeedPlaysTheSameMatch(t *testing.T) {
	play := func(seed play.Seed) []match.Event {
		m, log, err := Simulate(seed, medium, hard)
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
