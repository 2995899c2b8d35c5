package beat

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/beat"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/web/page"
)

// sideBySide sets a finished taker's answers beside the sender's, round by round.
func (a Pages) sideBySide(v *page.Visit, l beat.Link, sender string, taker beat.Taker) (Node, error) {
	log, err := a.Archive.MatchLog(v.R.Context(), taker.Match)
	if err != nil {
		return nil, err
	}
	m, err := match.Restore(log.Setup, match.Kit{}, log.Events)
	if err != nil {
		return nil, err
	}
	// Either may have given up early, so each game is filled out to the deals that the taker was set.
	senders, takers := make([]round.Deal, len(log.Repeats)), make([]round.Deal, len(log.Repeats))
	played, _ := m.Recording(0)
	copy(senders, l.Deals)
	copy(takers, played)
	var rows Group
	for i, deal := range log.Repeats {
		rows = append(rows, TBody(
			Tr(Th(ColSpan("2"), Scope("rowgroup"), Textf("%d · %s ", i+1, v.T("kind."+string(deal.Kind))), Span(Class("word"), page.Verbatim(), puzzle(deal)))),
			Tr(answer(v, takers[i]), answer(v, senders[i]))))
	}
	column := func(name string, score int) Node { return Th(Scope("col"), Span(Text(name)), B(Textf("%d", score))) }
	return Section(ID("games"), Class("panel"), Aria("label", v.T("beat.compare")),
		Table(Class("games"), THead(Tr(column(nameOf(v, taker), taker.Score), column(sender, l.Score))), rows)), nil
}

func puzzle(deal round.Deal) Node {
	return Group{Text(deal.Rack), Map(deal.Tiles, func(tile int) Node { return Textf("%d ", tile) }), If(deal.Target > 0, Textf("→ %d", deal.Target))}
}

func answer(v *page.Visit, deal round.Deal) Node {
	verdict := deal.Recorded
	if verdict == nil {
		return Td(Small(Text(v.T("match.nothing"))))
	}
	kind := match.KindOf(deal.Kind)
	text := Group{If(kind.Traits().Worded, Class("word")), page.Verbatim(), Text(numbers.Printed(verdict.Text))}
	if !verdict.Valid {
		return Td(S(text), Small(Text(v.Explain(verdict.Reason))))
	}
	points, _ := kind.Worth(deal.Puzzle, verdict)
	return Td(Span(text), Small(Text(v.T("review.points", "count", points))))
}
