package daily

import (
	"context"
	"fmt"
	"math"
	"sync"

	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// MinCrowd is the fewest real players that a percentile is taken among.
const MinCrowd = 20

// Crowd is where a score falls among others. It holds no count, so no rank can be had from it.
type Crowd struct {
	// Shares is the fraction of the crowd at each score.
	Shares map[int]float64
	// Percentile, from 1 to 99, is the share who did worse, counting half of those who did the same.
	Percentile int
	// Estimated says that the crowd is the computer's levels, because too few people have played.
	Estimated bool
}

// Crowd places a finished try among everyone's on its day.
func (s *Service) Crowd(ctx context.Context, try Try) (Crowd, error) {
	scores, err := s.store.DayScores(ctx, try.Day)
	if err != nil {
		return Crowd{}, err
	}
	if !try.Counted {
		scores[try.Score]++
	}
	crowd := Crowd{Shares: map[int]float64{}, Estimated: size(scores) < MinCrowd}
	if crowd.Estimated {
		estimate, _ := s.estimates.LoadOrStore(try.Day, sync.OnceValues(func() (map[int]int, error) { return simulate(try.Day) }))
		if scores, err = estimate.(func() (map[int]int, error))(); err != nil {
			return Crowd{}, err
		}
	}
	players, worse := float64(size(scores)), 0
	for score, count := range scores {
		if crowd.Shares[score] = float64(count) / players; score < try.Score {
			worse += count
		}
	}
	crowd.Percentile = min(max(int(math.Round(100*(float64(worse)+float64(scores[try.Score])/2)/players)), 1), 99)
	return crowd, nil
}

func size(scores map[int]int) (players int) {
	for _, count := range scores {
		players += count
	}
	return players
}

// simulate counts the scores that the computer's levels make of a day. It is seeded, so every server agrees.
func simulate(day calendar.Day) (map[int]int, error) {
	scores, words := map[int]int{}, lexicon.Builtin(lexicon.UK)
	for rung, level := range cpu.Levels {
		for game := range gamesOn(rung) {
			setup := setupOf(day, lexicon.UK, play.Seed(fmt.Sprint(day, level.Name, game)), play.Contestant{Level: level.Name})
			m, panel := match.New(setup, match.Kit{Words: words}), cpu.Seated(setup, words)
			for m.Start(); m.Result() == nil; {
				turn, _ := panel.Next(m)
				if _, err := turn.Take(m, turn.At); err != nil {
					return nil, err
				}
			}
			scores[m.Scores()[0]]++
		}
	}
	return scores, nil
}

// gamesOn is a rung's share of the simulated crowd: a bell curve, on the guess that most people play a little below
// the middle of the ladder. Equal shares would make a third of the crowd all but perfect.
func gamesOn(rung int) int {
	const most, peak, spread = 7, 0.4, 0.2
	off := (float64(rung)/float64(len(cpu.Levels)-1) - peak) / spread
	return int(math.Ceil(most * math.Exp(-off*off/2)))
}
