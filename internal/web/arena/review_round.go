package arena

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

// reviewRound is a bar of points scored against points available, which opens to show each ruling.
func reviewRound(v *page.Visit, s stored, r *match.Round) Node {
	scored := s.scored(r)
	var rulings Group
	for seat, f := range s.faces {
		rulings = append(rulings, Dt(Text(f.name)), Dd(ruling(v, r, r.Verdicts[seat]), Small(Text(points(v, r, play.Seat(seat))))))
	}
	return Li(Details(
		Summary(
			Span(Class("badge"), Title(v.T("kind."+string(r.Kind))), Textf("%d %s", r.Number, v.T("kind."+string(r.Kind)+".short"))),
			Span(Class("word"), page.Verbatim(), Text(cmp.Or(r.Headline(), "–"))),
			SVG(Class("bar"), Attr("viewBox", "0 0 18 1"), Attr("preserveAspectRatio", "none"), Aria("hidden", "true"),
				El("rect", Class("available"), Width(strconv.Itoa(r.Best.Points)), Height("1")),
				El("rect", Class("scored"), Width(strconv.Itoa(scored)), Height("1"))),
			Span(Class("of"), If(scored == r.Best.Points && scored > 0, page.Icon("star")), Text(v.T("review.of", "scored", scored, "available", r.Best.Points))),
		),
		Dl(
			Dt(Text(v.T("kind."+string(r.Kind)))), Dd(dealt(r.Puzzle)),
			rulings,
			Dt(Text(v.T("review.best"))), Dd(best(v, r), meaning(r)),
		),
		coaching(s, r),
		If(s.missed(r), page.PostButton(matchPath(s.log.ID)+"/retry", "retry",
			Name("round"), Value(strconv.Itoa(r.Number)), page.Icon("undo"), Text(v.T("review.retry")))),
	))
}

// coaching carries the question that the script asks when the round is opened. A buzzed round has one answer, and nothing to coach.
func coaching(s stored, r *match.Round) Node {
	if match.KindOf(r.Kind).Traits().Buzzed {
		return nil
	}
	q := arenaapi.Question{Puzzle: r.Puzzle, Pack: s.log.Rules.Pack, Spelling: s.log.Rules.Spelling}
	if verdict := r.Verdicts[s.seat]; verdict != nil && verdict.Valid {
		q.Entry = verdict.Text
	}
	data, _ := json.Marshal(q) // a question is only text and numbers
	return Div(Data("question", string(data)))
}

func points(v *page.Visit, r *match.Round, seat play.Seat) string {
	scored := v.T("review.points", "count", r.Points[seat])
	if worth, _ := r.Worth(r.Verdicts[seat]); worth > r.Points[seat] {
		return scored + " · " + v.T("review.bettered", "worth", worth)
	}
	return scored
}

func best(v *page.Visit, r *match.Round) Node {
	if len(r.Best.Words) > 0 {
		var words Group
		for i, word := range r.Best.Words {
			words = append(words, If(i > 0, Text(", ")), page.Word(word))
		}
		return Span(words)
	}
	if text := equation(r.Best.Method, r.Best.Value); text != "" {
		return Span(Class("word"), page.Verbatim(), Text(text))
	}
	return Span(Text(v.T("match.corner.none")))
}

// meaning defines a round's best word, if the glossary can. It always can for a conundrum.
func meaning(r *match.Round) Node {
	for _, word := range r.Best.Words {
		if definition := glossary.Define(word); definition != "" {
			return Small(Class("meaning"), Lang("en"), If(len(r.Best.Words) > 1, Text(word+": ")), Text(definition))
		}
	}
	return nil
}

func ruling(v *page.Visit, r *match.Round, verdict *round.Verdict) Node {
	worded := match.KindOf(r.Kind).Traits().Worded
	switch {
	case verdict == nil:
		return Span(Text(v.T("match.nothing")))
	case verdict.Valid && !worded:
		return Span(Text(equation(verdict.Text, verdict.Value)))
	case verdict.Valid:
		return page.Word(verdict.Text)
	case verdict.Citation != nil && verdict.Citation.Listed:
		return Group{S(page.Word(verdict.Text)), Small(Text(v.Explain(verdict.Reason)))}
	}
	return Group{S(If(worded, Class("word")), page.Verbatim(), Text(verdict.Text)), Small(Text(v.Explain(verdict.Reason)))}
}

func equation(line string, value int) string {
	if result := "= " + strconv.Itoa(value); value > 0 && !strings.HasSuffix(line, result) {
		line += " " + result
	}
	return numbers.Printed(line)
}

// dealt draws a round's tiles, marking each letter that came up more than once.
func dealt(p round.Puzzle) Node {
	return Div(Class("tiles"), page.Verbatim(),
		Map(p.Tiles, func(tile int) Node { return Span(Class("tile"), Textf("%d", tile)) }),
		Map(strings.Split(p.Rack, ""), func(letter string) Node {
			count := strings.Count(p.Rack, letter)
			return Span(Class("tile"), If(count > 1, Data("count", strconv.Itoa(count))), Text(letter))
		}))
}
