package fives

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// career has a simulated person play some words of after-play.
func career(rng *rand.Rand, person difficulty.Person, ratings Ratings, games int) (h []Game) {
	for range games {
		words := suitableWords(solver.Classic, h, ratings, daily.First.Time())
		word := words[rng.IntN(len(words))]
		guesses := append(slices.Repeat([]string{"books"}, person.Play(rng, solver.Classic, word)-1), word)
		h = append(h, Game{Kind: AfterPlay, Word: word, Rating: ratings.Of(word), Guesses: guesses[:min(len(guesses), 6)]})
	}
	return h
}

func TestWeakAverageAndStrongPlayersSettleIntoDifferentTiersWithinThirtyGames(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	const players = 40
	rng, ratings := rand.New(rand.NewPCG(1, 1)), NewRatings(solver.Classic, nil)
	for _, tc := range []struct {
		name   string
		person difficulty.Person
		tiers  []int
	}{{"weak", difficulty.Weak, []int{1, 2}}, {"average", difficulty.Average, []int{3}}, {"strong", difficulty.Strong, []int{4, 5}}} {
		dealt, settled := map[int]int{}, 0
		for range players {
			h := career(rng, tc.person, ratings, 30)
			if h[0].Rating.Tier != 3 {
				t.Fatalf("a newcomer was dealt tier %d", h[0].Rating.Tier)
			}
			if dealt[h[29].Rating.Tier]++; slices.Contains(tc.tiers, h[29].Rating.Tier) {
				settled++
			}
		}
		t.Logf("%s players by the tier of their thirtieth word: %v", tc.name, dealt)
		if settled < players*3/4 {
			t.Errorf("only %d of %d %s players reached tiers %v", settled, players, tc.name, tc.tiers)
		}
	}
}

func playsOf(rng *rand.Rand, person difficulty.Person, skill Skill, word string, games int) (p Plays) {
	for range games {
		p = Plays{Games: p.Games + 1, Attempts: p.Attempts + person.Play(rng, solver.Classic, word), Skill: p.Skill + skill}
	}
	return p
}

// trueMean is what average players really take over a word, whatever its baseline says.
func trueMean(rng *rand.Rand, word string) float64 {
	const games = 2000
	return float64(playsOf(rng, difficulty.Average, 0, word, games).Attempts) / games
}

func TestAWordWithAWrongBaselineMovesToItsTrueTier(t *testing.T) {
	rng, baseline := rand.New(rand.NewPCG(2, 2)), NewRatings(solver.Classic, nil)
	// People find each word as hard as they find one from the other end of the bank.
	for _, tc := range []struct{ word, like string }{{"train", "jolly"}, {"jolly", "train"}} {
		after := func(games int) int {
			return NewRatings(solver.Classic, map[string]Plays{tc.word: playsOf(rng, difficulty.Average, 0, tc.like, games)}).Of(tc.word).Tier
		}
		wrong, right := baseline.Of(tc.word).Tier, baseline.cuts.Of(trueMean(rng, tc.like))
		if early, late := after(1), after(200); wrong*right != 5 || early != wrong || late != right {
			t.Errorf("%s is in tier %d after one game and %d after 200: want %d and %d", tc.word, early, late, wrong, right)
		}
	}
}

func TestAHardWordStaysHardThoughOnlyStrongPlayersMeetIt(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	const word = "mimic"
	rng, baseline := rand.New(rand.NewPCG(3, 3)), NewRatings(solver.Classic, nil)
	var plays Plays
	for range 10 {
		p := playsOf(rng, difficulty.Strong, finished(career(rng, difficulty.Strong, baseline, 40), solver.Classic).skill(), word, 30)
		plays = Plays{Games: plays.Games + p.Games, Attempts: plays.Attempts + p.Attempts, Skill: plays.Skill + p.Skill}
	}
	truth, corrected := trueMean(rng, word), NewRatings(solver.Classic, map[string]Plays{word: plays}).Of(word).Difficulty
	plays.Skill = 0
	plain := NewRatings(solver.Classic, map[string]Plays{word: plays}).Of(word).Difficulty
	t.Logf("%s takes average players %.2f, and is rated %.2f with the correction and %.2f without", word, truth, corrected, plain)
	if math.Abs(corrected-truth) > 0.15 || truth-plain < 0.3 {
		t.Error("the correction should bring the rating near the truth")
	}
}
