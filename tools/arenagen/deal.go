package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// leastEveryday is the length of the everyday word that every rack holds.
const leastEveryday = 7

var uk, us = lexicon.Builtin(lexicon.UK), lexicon.Builtin(lexicon.US)

// deal returns a day's row. Its conundrum is one that has not been set, or was set longest ago.
func deal(day daily.Day, rng *rand.Rand, lastSet map[string]int64) string {
	answer, scramble := conundrum.Draw(rng, false, uk, func(answer string) int64 { return lastSet[answer] })
	return strings.Join([]string{day.String(), rack(rng), rack(rng), sum(rng), rack(rng), scramble, answer}, "\t") + "\n"
}

// rack deals from the television's piles until the tiles are worth playing, and offer the same in both spellings.
func rack(rng *rand.Rand) string {
	for {
		tiles := ""
		for len(tiles) < letters.RackSize {
			tiles += letters.Stack(letters.Suggest(tiles, rng), rng)[:1]
		}
		british, american := letters.Consult(uk, tiles), letters.Consult(us, tiles)
		if min(len(british.Everyday), len(american.Everyday)) >= leastEveryday && len(british.Longest[0]) == len(american.Longest[0]) {
			return tiles
		}
	}
}

// sum deals one or two large tiles and a target that they can make.
func sum(rng *rand.Rand) string {
	for {
		if tiles, target := numbers.Deal(1+rng.IntN(2), rng); numbers.Solve(tiles, target).Value == target {
			return fmt.Sprintf("%s\t%d", strings.Trim(fmt.Sprint(tiles), "[]"), target)
		}
	}
}
