package training

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
)

const (
	stemCount           = 18
	stemCards, sumCards = 8, 5
	// mostDeals bounds the search for sums that show an idea.
	mostDeals = 2000
)

// Drill is a stem or a numbers idea to practise. The zero Drill stands for the cards that are due.
type Drill struct {
	Stem string     `json:"stem,omitempty"`
	Idea coach.Idea `json:"idea,omitempty"`
}

var ukStems, usStems = commonStems(lexicon.UK), commonStems(lexicon.US)

func commonStems(s lexicon.Spelling) func() []letters.Stem {
	return sync.OnceValue(func() []letters.Stem { return letters.CommonStems(lexicon.Builtin(s), stemCount) })
}

// Stems lists the stems that have a drill, the likeliest to be dealt with a seven first.
func Stems(s lexicon.Spelling) []letters.Stem {
	if s == lexicon.US {
		return usStems()
	}
	return ukStems()
}

// Suggest gives a day's drill: a stem one day, and an idea the next.
func Suggest(s lexicon.Spelling, day daily.Day) Drill {
	turn := int(max(day, -day))
	if stems := Stems(s); turn%2 == 0 {
		return Drill{Stem: stems[turn/2%len(stems)].Word}
	}
	return Drill{Idea: coach.Ideas[turn/2%len(coach.Ideas)]}
}

// deal gives no cards for a drill that does not exist.
func (d Drill) deal(s lexicon.Spelling, rng *rand.Rand) []Held {
	if d.Stem == "" {
		return dealSums(d.Idea, rng)
	}
	for _, stem := range Stems(s) {
		if d == (Drill{Stem: stem.Word}) {
			return dealSevens(stem, s, rng)
		}
	}
	return nil
}

// dealSevens passes over a seventh letter that only has to be put at one end. It teaches the commonest word that has a meaning.
func dealSevens(stem letters.Stem, s lexicon.Spelling, rng *rand.Rand) (cards []Held) {
	for _, i := range rng.Perm(len(stem.Hooks)) {
		hook := stem.Hooks[i]
		rack := stem.Word + hook.Letter
		_, ends := lexicon.Builtin(s).Lookup(rack)
		_, begins := lexicon.Builtin(s).Lookup(hook.Letter + stem.Word)
		if len(cards) < stemCards && !ends && !begins {
			defined := slices.IndexFunc(hook.Words, func(word string) bool { return glossary.Define(word) != "" })
			deal := round.Deal{Kind: letters.Code, Puzzle: round.Puzzle{Rack: rack}, Answer: hook.Words[max(defined, 0)]}
			cards = append(cards, Held{Card: Card{Deal: deal, Spelling: s}})
		}
	}
	return cards
}

// shapes make a target by each idea, from tiles that have that many large ones first. It is 0 if the tiles do not suit.
var shapes = map[coach.Idea]struct {
	large  int
	target func(t []int, sign int) int
}{
	coach.Add:       {3, func(t []int, sign int) int { return t[0] + t[1] + t[3] + sign*t[4] }},
	coach.Adjust:    {1, func(t []int, sign int) int { return t[0]*t[1] + sign*(t[2]+t[3]) }},
	coach.Split:     {1, func(t []int, sign int) int { return (t[0]+sign*t[1])*t[2] + sign*t[3] }},
	coach.Factorise: {1, func(t []int, sign int) int { return (t[0] + sign*t[1]) * (t[2] + t[3]) }},
	coach.Divide: {2, func(t []int, sign int) int {
		if over := t[0]*(t[1]+t[2]) + sign*t[3]; over%t[4] == 0 {
			return over / t[4]
		}
		return 0
	}},
}

// dealSums keeps only the sums that the coach would itself solve by the idea, since many have a plainer way.
func dealSums(idea coach.Idea, rng *rand.Rand) (cards []Held) {
	shape, known := shapes[idea]
	for deals := 0; known && deals < mostDeals && len(cards) < sumCards; deals++ {
		tiles, _ := numbers.Deal(shape.large, rng)
		target := shape.target(tiles, 2*rng.IntN(2)-1)
		if target > 100 && target < 1000 && coach.Teach(tiles, target).Idea == idea {
			cards = append(cards, Held{Card: Card{Deal: round.Deal{Kind: numbers.Code, Puzzle: round.Puzzle{Tiles: tiles, Target: target}}}})
		}
	}
	return cards
}
