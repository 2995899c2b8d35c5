package integrity

import (
	"math/rand/v2"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// played is one in which the Champion matches the best or just misses it.
func played(kind round.Code, best bool, longest int, buzz play.Millis) *match.Round {
	r, v, short := &match.Round{Kind: kind, Verdicts: make([]*round.Verdict, 2)}, &round.Verdict{Valid: true}, 1
	if best {
		short = 0
	}
	switch kind {
	case letters.Code:
		r.Rack, r.Best, v.Value = "trangiled", &round.Best{Words: []string{"trangiled"[:longest]}}, longest-short
	case numbers.Code:
		r.Target, r.Best, v.Value = 500, &round.Best{Value: 500}, 500+short
	case conundrum.Code:
		r.Best, v.Valid, v.Buzz = &round.Best{}, best, buzz
	}
	r.Verdicts[match.Champion] = v
	return r
}

// form is a player's chance of matching the best in a round, of finding a nine, and of buzzing within a second.
type form struct{ maxima, nines, instant float64 }

func (f form) play(rng *rand.Rand) (rounds []*match.Round) {
	for _, kind := range match.Standard {
		longest, chance, buzz := 6+rng.IntN(3), f.maxima, play.Millis(1000+rng.IntN(20_000))
		if kind == 'L' && rng.IntN(10) == 0 {
			longest, chance = 9, f.nines
		}
		if rng.Float64() < f.instant {
			buzz = 600
		}
		rounds = append(rounds, played(round.Code(kind), rng.Float64() < chance, longest, buzz))
	}
	return rounds
}

// career plays until the shadow ban or the last match, and says after which the first warning and the ban came, or 0.
func (f form) career(rng *rand.Rand, i Evidence, matches int) (warned, shadowed int) {
	for n := 1; n <= matches; n++ {
		if i = i.after(f.play(rng), match.Champion); i.Shadowed {
			return warned, n
		} else if i.Warnings > 0 && warned == 0 {
			warned = n
		}
	}
	return warned, 0
}

var (
	champion = form{maxima: 0.7, nines: 0.7, instant: 0.2}
	solver   = form{maxima: 1, nines: 1}
)

func TestNoneOfAThousandStrongPlayersIsFlagged(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for player := range 1000 {
		if warned, shadowed := champion.career(rng, Evidence{}, 100); warned+shadowed > 0 {
			t.Errorf("player %d was warned after %d matches and shadow-banned after %d", player, warned, shadowed)
		}
	}
}

func TestHelpIsWarnedOfAndThenShadowBanned(t *testing.T) {
	for name, c := range map[string]struct {
		form
		within int
	}{
		"a solver":                           {solver, 10},
		"a solver that throws 1 round in 20": {form{maxima: 0.95, nines: 0.95}, 25},
		"95% of nines and nothing else":      {form{maxima: 0.4, nines: 0.95}, 400},
	} {
		rng, slowest := rand.New(rand.NewPCG(3, 4)), 0
		for range 200 {
			warned, shadowed := c.career(rng, Evidence{}, c.within)
			if slowest = max(slowest, shadowed); warned == 0 || shadowed < warned+fairWarnings {
				t.Fatalf("%s: warned after %d matches and shadow-banned after %d", name, warned, shadowed)
			}
		}
		t.Logf("%s: shadow-banned within %d matches", name, slowest)
	}
}

func TestInstantConundrumsAloneAreEnough(t *testing.T) {
	rounds := []*match.Round{played(letters.Code, false, 7, 0), played(conundrum.Code, true, 0, 999)}
	var i Evidence
	for n := 1; n <= 17; n++ {
		if i = i.after(rounds, match.Champion); (i.Warnings > 0) != (n >= 10) || i.Shadowed != (n == 17) {
			t.Fatalf("after %d matches: %+v", n, i)
		}
	}
}

func TestAnHonestPastBuysNoTime(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	var i Evidence
	for range 500 {
		i = i.after(form{maxima: 0.2}.play(rng), match.Champion)
	}
	if _, shadowed := solver.career(rng, i, 10); shadowed == 0 {
		t.Error("not caught")
	}
}

func TestOrdinaryPlayWipesAWarningButNotAShadowBan(t *testing.T) {
	ordinary := form{maxima: 0.3}.play(rand.New(rand.NewPCG(7, 8)))
	warned, shadowed := Evidence{Maxima: 75, Warnings: 2}, Evidence{Maxima: 100, Warnings: 3, Shadowed: true}
	if got := warned.after(ordinary, match.Champion); got.Warnings != 0 {
		t.Errorf("still warned: %+v", got)
	}
	if got := warned.after(nil, match.Champion); got != warned {
		t.Errorf("a match with no rounds was weighed: %+v", got)
	}
	if got := shadowed.after(ordinary, match.Champion); got != shadowed {
		t.Errorf("the ban changed: %+v", got)
	}
}
