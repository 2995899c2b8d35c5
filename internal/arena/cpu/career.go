package cpu

import (
	"fmt"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// A career is three quick matches in which [Closest] settles, and then standard ones that count.
const settling, careerLength = 3, 13

// Pupils stand in for people, to try [Closest] on. None is a rung.
var Pupils = []Level{
	{Name: "child", words: 0.5, sums: 0.3},
	{Name: "casual", words: 1.3, sums: 1.5},
	{Name: "keen", words: 2.2, sums: 2.1},
	{Name: "expert", words: 3.1, sums: 3},
	{Name: "wordsmith", words: 2.9, sums: 0.7},
}

// Careers has a pupil begin as a newcomer again and again, always meeting the closest rung, and returns its form in the matches that count.
func Careers(seed string, matches int, pupil Level) (form Form, err error) {
	var recent []Answer
	for i := 0; form.Matches < matches; i++ {
		order := match.Standard
		if i%careerLength == 0 {
			recent = nil
		}
		if i%careerLength < settling {
			order = match.Quick
		}
		m, _, err := Simulate(play.Seed(fmt.Sprint(seed, "-", i)), order, pupil, Closest(recent, order, lexicon.Builtin(lexicon.UK)))
		if err != nil {
			return form, err
		}
		seat := seatOf(m.Setup(), pupil)
		for _, r := range m.Revealed() {
			recent = slices.Insert(recent, 0, Answer{r, seat})
		}
		if order == match.Standard {
			form.Add(m, seat)
		}
	}
	return form, nil
}
