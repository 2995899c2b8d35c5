package fives

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// worthBands are the worths at which the bands of the standings begin.
var worthBands = []Worth{0, 10, 20, 40, 80, 160, 320}

// Standing places a player's streaks of one kind among everyone's best.
type Standing struct {
	Kind    Kind    `json:"kind"`
	Streaks Streaks `json:"streaks"`
	// Bands are the worths at which the crowd's bands begin.
	Bands   []Worth `json:"bands_tenths"`
	Best    Crowd   `json:"best"`
	Current Crowd   `json:"current"`
}

// Standings gives a player's standing in the dailies and then in after-play.
func (s *Service) Standings(ctx context.Context, player string, today daily.Day) ([]Standing, error) {
	games, err := s.store.FivesGames(ctx, player)
	if err != nil {
		return nil, err
	}
	var standings []Standing
	for _, kind := range []Kind{Daily, AfterPlay} {
		worths, err := s.store.FivesWorths(ctx, kind)
		if err != nil {
			return nil, err
		}
		streaks := finished(games, solver.Classic).streaks(kind, today)
		standings = append(standings, Standing{
			Kind: kind, Streaks: streaks, Bands: worthBands,
			Best: worthCrowd(worths, streaks.BestWorth), Current: worthCrowd(worths, streaks.Current.Worth),
		})
	}
	return standings, nil
}

// worthCrowd places a worth among the number of players whose best streak has each worth.
func worthCrowd(worths map[Worth]int, mine Worth) Crowd {
	players := 0
	for _, count := range worths {
		players += count
	}
	crowd := Crowd{Shares: make([]float64, len(worthBands)), Band: bandOf(mine), Estimated: players < MinCrowd}
	if crowd.Estimated {
		worths, players = simulatedWorths(), simulatedPlayers
	}
	worse := 0
	for worth, count := range worths {
		crowd.Shares[bandOf(worth)] += float64(count) / float64(players)
		if worth < mine {
			worse += count
		}
	}
	crowd.Percentile = MidRank(float64(worse)/float64(players), float64(worths[mine])/float64(players))
	return crowd
}

func bandOf(worth Worth) int {
	above, _ := slices.BinarySearch(worthBands, worth+1)
	return above - 1
}

// Simulated players miss words as often as the simulated crowd does. How long
// they stay is an assumption: after each word, some stop for good or for a while.
const (
	simulatedPlayers = 1000
	chanceToLeave    = 0.15
	chanceToLapse    = 0.1
)

var simulatedWorths = sync.OnceValue(func() map[Worth]int {
	rng, ratings, worths := rand.New(rand.NewPCG(1, 1)), NewRatings(solver.Classic, nil), map[Worth]int{}
	for range simulatedPlayers {
		var streaks Streaks
		for stays := true; stays; stays = rng.Float64() >= chanceToLeave {
			word := bank.Answers(bank.Length)[rng.IntN(len(bank.Answers(bank.Length)))]
			missed := rng.Float64() < difficulty.Crowd(solver.Classic, word)[difficulty.Miss-1]
			if !missed {
				streaks.win(ratings.Of(word).Tier)
			}
			if missed || rng.Float64() < chanceToLapse {
				streaks.Current = Streak{}
			}
		}
		worths[streaks.BestWorth]++
	}
	return worths
})
