package fives

import (
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// ended makes a game on a word of some tier that took so many attempts, 7 for a loss.
func ended(kind Kind, day daily.Day, tier, attempts int) *Game {
	guesses := append(slices.Repeat([]string{"books"}, attempts-1), "camel")
	return &Game{Kind: kind, Day: day, Word: "camel", Guesses: guesses[:min(attempts, 6)], Rating: Rating{4.2, tier}}
}

func TestStreaksCountWinsAndWeighTheirWords(t *testing.T) {
	won := func(day daily.Day, tier int) *Game { return ended(Daily, day, tier, 4) }
	for name, tc := range map[string]struct {
		games history
		today daily.Day
		want  Streaks
	}{
		"hard words are worth more":         {history{won(1, 1), won(2, 5)}, 2, Streaks{Streak{2, 22}, 2, 22}},
		"today's word may still be played":  {history{won(1, 3)}, 2, Streaks{Streak{1, 10}, 1, 10}},
		"a missed day ends it":              {history{won(1, 3)}, 3, Streaks{Streak{}, 1, 10}},
		"a loss ends it":                    {history{won(1, 3), ended(Daily, 2, 3, 7)}, 2, Streaks{Streak{}, 1, 10}},
		"a past daily mends nothing":        {history{won(1, 3), ended(Past, 2, 3, 4), won(3, 2)}, 3, Streaks{Streak{1, 8}, 1, 10}},
		"other losses break nothing":        {history{won(5, 3), ended(Past, 2, 3, 7), ended(AfterPlay, 0, 3, 7)}, 5, Streaks{Streak{1, 10}, 1, 10}},
		"days may be finished out of order": {history{won(1, 3), won(3, 3), won(2, 3)}, 3, Streaks{Streak{3, 30}, 3, 30}},
		"the worthiest may be the shorter":  {history{won(1, 1), won(2, 1), won(4, 5)}, 4, Streaks{Streak{1, 16}, 2, 16}},
	} {
		if got := tc.games.streaks(Daily, tc.today); got != tc.want {
			t.Errorf("%s: got %+v, want %+v", name, got, tc.want)
		}
	}
}

func TestAnAfterPlayStreakEndsOnlyWithALoss(t *testing.T) {
	h := history{ended(AfterPlay, 0, 3, 4), ended(AfterPlay, 0, 3, 7), ended(AfterPlay, 0, 4, 4), ended(Daily, 1, 3, 7), ended(AfterPlay, 0, 4, 6)}
	if got, want := h.streaks(AfterPlay, 400), (Streaks{Streak{2, 26}, 2, 26}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAFeatIsNewOnlyOnce(t *testing.T) {
	var h history
	for i, want := range [][]string{{"first", "two"}, {}, {}, {}, {"top-tier", "all-tiers"}, {}, {"week"}} {
		h = append(h, ended(Daily, daily.Day(i+1), i%5+1, 2))
		if got := h.newFeats(); !slices.Equal(got, want) {
			t.Errorf("game %d earned %v, want %v", i+1, got, want)
		}
	}
}

func TestAPercentileIsTheMidRankOnceTwentyHavePlayed(t *testing.T) {
	// Ten did worse than three attempts, and eight did the same.
	if got := wordCrowd(solver.Classic, "camel", difficulty.Finishes{0, 2, 8, 6, 2, 1, 1}, 3); got.Percentile != 70 || got.Estimated || got.Shares[got.Band] != 0.4 {
		t.Errorf("among twenty: %+v", got)
	}
	simulated := difficulty.Crowd(solver.Classic, "camel")
	if got := wordCrowd(solver.Classic, "camel", difficulty.Finishes{19}, 3); !got.Estimated || !slices.Equal(got.Shares, simulated) {
		t.Errorf("among nineteen: %+v", got)
	}
}

func TestAStandingIsTheMidRankOfAWorth(t *testing.T) {
	if got := worthCrowd(map[Worth]int{0: 5, 19: 7, 20: 4, 500: 4}, 20); got.Percentile != 70 || got.Estimated || got.Band != 2 || got.Shares[6] != 0.2 {
		t.Errorf("among twenty: %+v", got)
	}
	if short, long := worthCrowd(nil, 10), worthCrowd(nil, 200); !short.Estimated || short.Percentile > 40 || long.Percentile < 90 {
		t.Errorf("alone: %+v and %+v", short, long)
	}
}

func TestAfterPlaySkipsAYearOfDailiesAndRepeatsNothingUntilThePoolIsUsedUp(t *testing.T) {
	now, ratings, met := daily.Day(30).Time(), NewRatings(solver.Classic, nil), map[string]bool{}
	var games []Game
	for words := suitableWords(solver.Classic, games, ratings, now); !met[words[0]]; words = suitableWords(solver.Classic, games, ratings, now) {
		for _, word := range words {
			games, met[word] = append(games, Game{Word: word}), true
		}
	}
	if tier := ratings.Of(games[0].Word).Tier; tier != 3 || len(games) != len(met) {
		t.Errorf("began in tier %d, and met %d words in %d games", tier, len(met), len(games))
	}
	// At midnight in Greenwich it is still day 29 in the west.
	for day := daily.First; int(day) <= len(schedule()); day++ {
		if reserved := day >= 29 && day <= 30+365; met[wordOf(day)] == reserved {
			t.Errorf("the word of day %d was dealt: %t", day, !reserved)
		}
	}
}
