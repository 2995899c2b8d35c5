package arena

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/web/page"
)

// adviser works out advice when it is asked for, so that it adds nothing to a log or to the close of a round.
type adviser struct{ packs *packs.Collection }

func (a adviser) routes(routes page.API) {
	page.Receive(routes, "POST /coach", "askCoach", "What a rack or a numbers round has to teach", a.advise)
}

func (a adviser) advise(v *page.Visit, q arenaapi.Question) (arenaapi.Advice, error) {
	if len(q.Tiles) > 0 || q.Target != 0 {
		return adviseOnNumbers(q)
	}
	rack, why := letters.ParseRack(q.Rack)
	if why != nil {
		return arenaapi.Advice{}, why
	}
	words, err := a.packs.Open(v.R.Context(), q.Pack, cmp.Or(q.Spelling, v.Player.Settings.Spelling))
	if err != nil {
		return arenaapi.Advice{}, err
	}
	advice := arenaapi.Advice{Stem: letters.StemOf(words, rack)}
	if word := lexicon.Fold(q.Entry); letters.Judge(words, rack, word) == nil {
		advice.Find, advice.Growth = letters.IsFind(words, rack, word), letters.Grow(words, rack, word)
	}
	return advice, nil
}

func adviseOnNumbers(q arenaapi.Question) (arenaapi.Advice, error) {
	if why := cmp.Or(numbers.CheckTiles(q.Tiles), numbers.CheckTarget(q.Target)); why != nil {
		return arenaapi.Advice{}, why
	}
	lesson := coach.Teach(q.Tiles, q.Target)
	advice := arenaapi.Advice{Lesson: &lesson, Mend: coach.MendLine(q.Tiles, q.Target, q.Entry)}
	shortest := numbers.Solve(q.Tiles, lesson.Value).Expression
	if working, _ := numbers.Judge(q.Tiles, shortest); len(working.Steps) < len(lesson.Steps) {
		advice.Shortest = shortest
	}
	return advice, nil
}
