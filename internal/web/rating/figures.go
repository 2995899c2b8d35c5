package rating

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/web/page"
)

func ratingPanel(v *page.Visit, d *rating.Details, own bool) Node {
	s, number := d.Standing, strconv.Itoa(d.Standing.Rating)
	return Section(Class("panel rating"),
		Div(
			H2(Class("cap"), Text(v.T("profile.rating"))),
			page.Tiles(number), P(Class("unseen"), Text(number)),
			If(s.Games > 0, P(Text(v.T("rating.games", "count", s.Games)))),
			If(s.Provisional, Small(Text(v.T("profile.provisional", "count", rating.ProvisionalGames-s.Games)))),
		),
		Iff(len(d.History) > 0, func() Node { return sparkline(v, d.History) }),
		If(len(d.History) == 0, Div(Class("unrated"), P(Text(v.T("profile.unrated"))), If(own && !s.Banned, findOpponent(v)))),
	)
}

func findOpponent(v *page.Visit) Node {
	return A(Class("button primary"), Href("/lobby"), Text(v.T("rating.play")))
}

// sparkline draws two or more ratings in a square of side 100, which the style sheet stretches.
func sparkline(v *page.Visit, ratings []int) Node {
	const leastSpan = 40 // so that a change of a point or two does not look like a leap
	low, high := slices.Min(ratings), slices.Max(ratings)
	first, last, span := ratings[0], ratings[len(ratings)-1], max(high-low, leastSpan)
	points := make([]string, len(ratings))
	for i, r := range ratings {
		points[i] = fmt.Sprintf("%.1f,%.1f", 100*share(i, len(ratings)-1), 50+45*share(low+high-2*r, span))
	}
	line := "M" + strings.Join(points, " ")
	return Figure(Class("sparkline"),
		SVG(Attr("viewBox", "0 0 100 100"), Attr("preserveAspectRatio", "none"), Role("img"),
			Aria("label", v.T("profile.sparkline", "first", first, "last", last, "low", low, "high", high)),
			El("path", Class("area"), Attr("d", line+"V110H0Z")),
			El("path", Attr("d", line)),
			El("path", Class("latest"), Attr("d", "M"+points[len(points)-1]+"h0")),
		),
		FigCaption(
			Span(Text(v.T("profile.range", "low", low, "high", high))),
			Strong(Text(v.T("profile.trend", "change", signed(last-first), "first", first)))),
	)
}

// figures shows each average with a gauge, or a dash until there is something to average.
func figures(v *page.Visit, t rating.Totals) Node {
	const rack, roundSeconds = 9, 30
	figure := func(label string, count int, value string, fill float64, note, wanted string) Node {
		if count == 0 {
			value, note = "–", wanted
		}
		return Section(Class("panel"), H2(Class("cap"), Text(label)), Strong(Text(value)), gauge(fill), Small(Text(note)))
	}
	matches, record := t.Wins+t.Losses+t.Draws, v.T("profile.record.value", "wins", t.Wins, "losses", t.Losses)
	played := v.T("profile.record.note", "count", matches)
	if t.Draws > 0 {
		played = v.T("profile.record.drawn", "count", matches, "draws", t.Draws)
	}
	length, exact, buzz := share(t.Letters, t.Words), share(t.Exact, t.Targets), share(t.BuzzMillis, t.Solved)/1000
	return Div(Class("figures"),
		figure(v.T("profile.record"), matches, record, share(t.Wins, matches), played, v.T("profile.record.none")),
		figure(v.T("profile.length"), t.Words, v.Decimal(length), length/rack,
			v.T("profile.length.note", "count", t.Words), v.T("profile.length.none")),
		figure(v.T("profile.exact"), t.Targets, v.T("profile.exact.value", "percent", math.Round(100*exact)), exact,
			v.T("profile.exact.note", "exact", t.Exact, "count", t.Targets), v.T("profile.exact.none")),
		figure(v.T("profile.buzz"), t.Solved, v.T("profile.buzz.value", "seconds", v.Decimal(buzz)), buzz/roundSeconds,
			v.T("profile.buzz.note", "count", t.Solved), v.T("profile.buzz.none")),
	)
}

// share is 0 when there is no whole.
func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func signed(change int) string { return strings.Replace(fmt.Sprintf("%+d", change), "-", "−", 1) }
