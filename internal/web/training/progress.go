package training

import (
	"fmt"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) showProgress(v *page.Visit) error {
	days, behind, err := p.Trainer.Store.Shares(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	counting := If(behind, P(Class("panel"), Role("status"), Text(v.T("training.counting"))))
	if len(days) == 0 {
		return show(v, counting, Section(Class("panel today"), page.Tiles("grow"),
			H2(Text(v.T("training.progress.empty"))), P(Text(v.T("training.progress.empty.note"))),
			page.PostButton("/arena", "primary large", Text(v.T("home.play")))))
	}
	progress := training.Plot(days)
	return show(v, counting,
		P(Text(v.T("training.progress.note")+" "+v.T("training.period", "count", progress.Days))),
		Map(training.Kinds, func(kind round.Code) Node { return trend(v, progress, kind) }))
}

func trend(v *page.Visit, progress training.Progress, kind round.Code) Node {
	points, heading := progress.Points[kind], H2(Text(v.T("kind."+string(kind))))
	if len(points) == 0 {
		return Section(Class("panel stack"), heading, P(Text(v.T("training.unplayed"))))
	}
	var all training.Share
	var rows Group
	for _, p := range slices.Backward(points) {
		all = all.Plus(p.Share)
		rows = append(rows, Tr(Td(Text(p.Day.String())), Td(Text(v.Number(p.Rounds))), Td(Text(percent(v, p.Percent())))))
	}
	latest := percent(v, points[len(points)-1].Percent())
	return Section(Class("panel stack trend"),
		Header(heading, P(Small(Text(v.T("training.latest"))), Text(" "), B(Text(latest)))),
		plot(v, progress, points),
		Details(Summary(Text(v.T("training.overall", "count", all.Rounds, "share", percent(v, all.Percent())))),
			Table(THead(Tr(Th(Text(v.T("training.column.day"))), Th(Text(v.T("training.column.rounds"))), Th(Text(v.T("training.column.share"))))), TBody(rows))))
}

func percent(v *page.Visit, n int) string { return v.T("training.percent", "percent", n) }

// plot is placed in percentages, so that it fills any width while its text and dots keep their size. The table says the same.
func plot(v *page.Visit, progress training.Progress, points []training.Point) Node {
	at := func(n int) string { return fmt.Sprint(n, "%") }
	x := func(p training.Point) string {
		if progress.First == progress.Last {
			return at(50)
		}
		return at(int(100 * (p.Day - progress.First) / (progress.Last - progress.First)))
	}
	y := func(p training.Point) string { return at(100 - p.Percent()) }
	var rules, lines, dots Group
	for _, level := range []int{0, 50, 100} {
		height := at(100 - level)
		rules = append(rules, El("line", Class("rule"), Attr("x2", at(100)), Attr("y1", height), Attr("y2", height)),
			El("text", Attr("x", "-10"), Attr("y", height), Text(percent(v, level))))
	}
	for i, p := range points {
		from := points[max(i-1, 0)]
		lines = append(lines, El("line", Attr("x1", x(from)), Attr("y1", y(from)), Attr("x2", x(p)), Attr("y2", y(p))))
		dots = append(dots, El("circle", Attr("cx", x(p)), Attr("cy", y(p)), Attr("r", "3.5"), El("title", Text(p.Day.String()+": "+percent(v, p.Percent())))))
	}
	return Div(Class("plot"), Aria("hidden", "true"), SVG(rules, lines, dots),
		P(Small(Text(progress.First.String())), If(progress.First != progress.Last, Small(Text(progress.Last.String())))))
}
