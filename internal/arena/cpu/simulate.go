package cpu

import (
	"fmt"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Simulate plays a match between two levels, skipping from each moment
// that matters to the next, and returns it finished with its log.
func Simulate(seed play.Seed, order match.Order, a, b Level) (*match.Match, []match.Event, error) {
	options := match.Rules{Order: order, Clock: match.FirstTile, Spelling: lexicon.UK}
	setup, why := match.NewSetup(options, seed, play.Contestant{Level: a.Name}, play.Contestant{Level: b.Name})
	if why != nil {
		return nil, nil, why
	}
	words, seat := lexicon.Builtin(options.Spelling), seatOf(setup, a)
	m, panel := match.New(setup, match.Kit{Words: words}), make(Panel, 2)
	panel[seat] = &player{level: a, seat: seat, seed: seed, words: words}
	panel[seat.Other()] = &player{level: b, seat: seat.Other(), seed: seed, words: words}
	log := m.Start()
	for m.Phase() != match.Over {
		turn, _ := panel.Next(m)
		events, err := turn.Take(m, turn.At)
		if err != nil {
			return nil, nil, fmt.Errorf("seed %s: %w", seed, err)
		}
		log = append(log, events...)
	}
	return m, log, nil
}

func seatOf(setup match.Setup, l Level) play.Seat {
	return play.Seat(slices.IndexFunc(setup.Contestants, func(c play.Contestant) bool { return c.Level == l.Name }))
}

// Form adds up how one level has played.
type Form struct {
	Matches, Wins, Score       int
	Racks, WordLetters, Maxima int
	Targets, Exact             int
	Conundrums, Solved         int
}

// Add counts one seat's part in a finished match.
func (f *Form) Add(m *match.Match, seat play.Seat) {
	f.Matches++
	f.Score += m.Scores()[seat]
	f.Wins += count(m.Result().Winner == seat)
	for _, r := range m.Revealed() {
		value := 0
		if v := r.Verdicts[seat]; v != nil {
			value = v.Value
		}
		switch r.Kind {
		case letters.Code:
			f.Racks++
			f.WordLetters += value
			f.Maxima += count(value >= len(r.Headline()))
		case numbers.Code:
			f.Targets++
			f.Exact += count(value == r.Target)
		case conundrum.Code:
			f.Conundrums++
			f.Solved += count(value > 0)
		}
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Duel simulates standard matches between two levels and returns the form of each.
func Duel(seed string, matches int, a, b Level) (forms [2]Form, err error) {
	for i := range matches {
		m, _, err := Simulate(play.Seed(fmt.Sprint(seed, "-", i)), match.Standard, a, b)
		if err != nil {
			return forms, err
		}
		seat := seatOf(m.Setup(), a)
		forms[0].Add(m, seat)
		forms[1].Add(m, seat.Other())
	}
	return forms, nil
}
