package crowd

import (
	"fmt"
	"math/rand/v2"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
)

// hasty is how often a player says Done, or buzzes. A round closes early if both do the one, or either the other.
const hasty = 0.25

// The moves of a room's host.
const (
	runRounds = match.MoveType(room.Run)
	startGame = match.MoveType(room.Start)
	closeRoom = match.MoveType(room.Close)
)

// step is a move, and the round's time at which to make it.
type step struct {
	at   play.Millis
	move match.Move
}

// plan returns what a player will do in the view's phase. Its waits are random, so that matches drift apart.
func plan(v *view) (steps []step) {
	at := v.Clock.Since
	after := func(least, most play.Millis, move match.Move) {
		at, move.Round = at+least+rand.N(most-least), v.Round.Number
		steps = append(steps, step{at: at, move: move})
	}
	switch {
	case v.Phase == match.Waiting && v.hosting:
		after(0, 1000, match.Move{Type: runRounds})
		after(2000, 10_000, match.Move{Type: startGame})
	case v.Phase == match.Picking && v.Round.Chooser == v.Seat:
		after(500, 5000, match.Move{Type: match.Fill})
	case v.Phase == match.Playing && v.Round.Kind == conundrum.Code && !v.inRoom:
		if v.Round.Crucial || rand.Float64() < hasty {
			after(3000, 20_000, match.Move{Type: match.Buzz})
		}
	case v.Phase == match.Playing:
		entry := compose(v)
		if entry == "" {
			break
		}
		after(2000, 8000, match.Move{Type: match.Draft, Lines: []string{entry[:len(entry)/2]}})
		after(500, 4000, match.Move{Type: match.Draft, Lines: []string{entry}})
		after(500, 14_000, match.Move{Type: match.Submit, Text: entry})
		if rand.Float64() < hasty {
			after(200, 2000, match.Move{Type: match.Done})
		}
	case v.Phase == match.Answering && v.Desks[v.Seat].Answering:
		if answer, ok := conundrum.Solve(lexicon.Builtin(v.Options.Spelling), v.Round.Rack); ok {
			after(500, 2000, match.Move{Type: match.Submit, Text: answer.Word})
		}
	case v.Phase == match.Revealing && !v.inRoom:
		after(1000, 8000, match.Move{Type: match.Next})
	}
	return steps
}

// compose finds a valid word or line with little work. It is empty only for a rack that holds no word.
func compose(v *view) string {
	if v.Round.Kind == numbers.Code {
		return line(v.Round.Tiles, v.Round.Target)
	}
	if v.Round.Kind == conundrum.Code {
		answer, _ := conundrum.Solve(lexicon.Builtin(v.Options.Spelling), v.Round.Rack)
		return answer.Word
	}
	word, looks := "", 1+rand.N(30)
	for entry := range lexicon.Builtin(v.Options.Spelling).Within(v.Round.Rack) {
		if len(entry.Word) > len(word) && !lexicon.Offensive(entry.Word) {
			word = entry.Word
		}
		if looks--; looks <= 0 && word != "" {
			break
		}
	}
	return word
}

// line is the nearest of a few tries at multiplying two tiles and adding a third.
func line(tiles []int, target int) string {
	var best [3]int
	away := func(t [3]int) int { return max(t[0]*t[1]+t[2]-target, target-t[0]*t[1]-t[2]) }
	for try := range 20 {
		order := rand.Perm(len(tiles))
		if t := [3]int{tiles[order[0]], tiles[order[1]], tiles[order[2]]}; try == 0 || away(t) < away(best) {
			best = t
		}
	}
	return fmt.Sprintf("%d * %d + %d", best[0], best[1], best[2])
}
