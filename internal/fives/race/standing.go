package race

import (
	"context"
	"math"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

// Pool holds the Elo of rated races.
const Pool = rating.Unshown + "race"

// spread is the standard deviation of ratings that is assumed until there are enough racers to count.
const spread = 100

var badgeCuts = difficulty.Cuts{1400, 1470, 1530, 1600}

// Placing is a player's rating among everyone else's.
type Placing struct {
	rating.Record
	Below, Level, Above int
}

// Standing is all that a player is shown of their rating. With no races it says nothing more.
type Standing struct {
	Races int `json:"races"`
	// Badge is from 1 to 5, and Percentile from 1 to 99.
	Badge      int `json:"badge"`
	Percentile int `json:"percentile"`
	// Estimated says that too few have raced for the percentile to be counted.
	Estimated bool `json:"estimated"`
}

// RaceStanding returns where the player stands in rated races.
func (s Service) RaceStanding(ctx context.Context, player string) (Standing, error) {
	p, err := s.Store.RaceRating(ctx, player)
	if err != nil || p.Games == 0 {
		return Standing{}, err
	}
	return p.standing(), nil
}

func (p Placing) standing() Standing {
	racers := float64(p.Below + p.Level + p.Above)
	s := Standing{Races: p.Games, Badge: badgeCuts.Of(float64(p.Rating)), Estimated: racers < fives.MinCrowd}
	if s.Estimated {
		s.Percentile = fives.MidRank(math.Erfc(float64(rating.Start-p.Rating)/spread/math.Sqrt2)/2, 0)
	} else {
		s.Percentile = fives.MidRank(float64(p.Below)/racers, float64(p.Level)/racers)
	}
	return s
}

// Contest returns what the race counts for, if it is rated and has been decided or drawn.
func (d *Duel) Contest() (rating.Contest, bool) {
	if !d.rules.Rated || d.outcome == nil || d.outcome.Ending == play.Void {
		return rating.Contest{}, false
	}
	return rating.Contest{Pool: Pool, Winners: []int{int(d.outcome.Winner)}}, true
}
