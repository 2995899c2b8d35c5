package main

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/wordhall/wordhall/internal/arena/cpu"
)

// row is how one side did. Below is set on the ladder, where it is the same as Against.
type row struct {
	Level      string  `json:"level"`
	Against    string  `json:"against"`
	Below      string  `json:"below,omitempty"`
	Wins       float64 `json:"wins"`
	Score      float64 `json:"mean_score"`
	WordLength float64 `json:"word_length"`
	Longest    float64 `json:"longest_word"`
	Exact      float64 `json:"exact"`
	Conundrums float64 `json:"conundrums"`
}

func rowOf(level, against string, f cpu.Form) row {
	mean := func(total, count int) float64 { return float64(total) / float64(count) }
	return row{
		Level: level, Against: against, Wins: mean(f.Wins, f.Matches), Score: mean(f.Score, f.Matches),
		WordLength: mean(f.WordLetters, f.Racks), Longest: mean(f.Maxima, f.Racks),
		Exact: mean(f.Exact, f.Targets), Conundrums: mean(f.Solved, f.Conundrums),
	}
}

// bout is a run of matches.
type bout func(seed string, matches int) ([]row, error)

func namedLevels() (bouts []bout) {
	for _, pair := range [][2]string{{"easy", "medium"}, {"medium", "hard"}} {
		bouts = append(bouts, func(seed string, matches int) ([]row, error) {
			forms, err := cpu.Duel(seed, matches, cpu.Levels[cpu.Height(pair[0])], cpu.Levels[cpu.Height(pair[1])])
			return []row{rowOf(pair[0], pair[1], forms[0]), rowOf(pair[1], pair[0], forms[1])}, err
		})
	}
	return bouts
}

func rungs() (bouts []bout) {
	for i, level := range cpu.Levels[1:] {
		bouts = append(bouts, func(seed string, matches int) ([]row, error) {
			below := cpu.Levels[i]
			forms, err := cpu.Duel(seed, matches, level, below)
			r := rowOf(level.Name, below.Name, forms[0])
			r.Below = below.Name
			return []row{r}, err
		})
	}
	return bouts
}

func careers() (bouts []bout) {
	for _, pupil := range cpu.Pupils {
		bouts = append(bouts, func(seed string, matches int) ([]row, error) {
			form, err := cpu.Careers(seed, matches, pupil)
			return []row{rowOf(pupil.Name, cpu.MatchMe, form)}, err
		})
	}
	return bouts
}

// playAll plays a bout on each processor, and keeps their order.
func playAll(bouts []bout, seed string, matches int) ([]row, error) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	rows := make([][]row, len(bouts))
	for i, play := range bouts {
		group.Go(func() (err error) {
			rows[i], err = play(seed, matches)
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(rows...), err
}
