package dailyarena

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/daily"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

// bandWidth is how many scores share a bar of the crowd's histogram.
const bandWidth = 4

func result(v *page.Visit, s standing, title string) Node {
	matchPath, marks := "/arena/matches/"+s.Match, Group{}
	for i, mark := range s.marks {
		kind := "kind." + string(match.Quick[i])
		marks = append(marks, Li(Class(grade(mark)), Small(Aria("hidden", "true"), Text(v.T(kind+".short"))), Span(Class("unseen"), Text(v.T(kind))),
			B(Textf("%d", mark.Points)), Small(If(grade(mark) == "full", page.Icon("star")), Textf("/ %d", mark.Most))))
	}
	return Group{
		Header(
			P(Class("cap"), Text(title)), H1(Class("total"), Text(v.T("dailyarena.score", "score", s.Score, "most", s.most))),
			Ol(Class("marks"), marks), streak(v, s),
			Div(Class("actions"),
				ShareButton(shareLine(v, s, title), v.T("dailyarena.share")),
				If(len(s.Points) > 0, page.PostButton(matchPath+"/link", "", page.Icon("send"), Text(v.T("beat.share")))),
				A(Class("button"), Href(matchPath+"?review"), Text(v.T("dailyarena.review")))),
		),
		Section(Class("panel stack"),
			H2(Text(v.T("dailyarena.percentile", "percent", s.crowd.Percentile))), histogram(s),
			If(s.crowd.Estimated, P(Small(Text(v.T("dailyarena.estimated", "least", daily.MinCrowd)))))),
		El("friend-results", Class("panel"), Attr("hidden"), Data("day", strconv.Itoa(int(s.Day))), Data("games", "arena")),
	}
}

// ShareButton hands text to the device's share sheet or clipboard. Its page needs the script daily/share-button.
func ShareButton(text, label string) Node {
	return El("share-button", Data("text", text), Button(Class("button primary"), page.Icon("share"), Text(label)), Small(Role("status")))
}

func grade(m daily.Mark) string {
	switch m.Points {
	case m.Most:
		return "full"
	case 0:
		return "none"
	}
	return "some"
}

// shareLine has a square for each round, and none of their points, which would give the words' lengths away.
func shareLine(v *page.Visit, s standing, title string) string {
	var squares strings.Builder
	for _, mark := range s.marks {
		squares.WriteString(map[string]string{"full": "🟩", "some": "🟨", "none": "⬛"}[grade(mark)])
	}
	return fmt.Sprintf("%s · %d/%d %s\n%s", title, s.Score, s.most, squares.String(), v.URL(Path+"/"+s.Day.String()))
}

// histogram draws the crowd's scores, with the player's band lit and pointed at.
func histogram(s standing) Node {
	const height, step = 24.0, 10
	bands := make([]float64, s.most/bandWidth+1)
	for score, share := range s.crowd.Shares {
		bands[min(score/bandWidth, len(bands)-1)] += share
	}
	var bars Group
	for i, share := range bands {
		tall, own := 1+height*share/slices.Max(bands), i == s.Score/bandWidth
		bars = append(bars,
			El("path", If(own, Class("own")), Attr("d", fmt.Sprintf("M%d 32h8v%.1fh-8z", i*step+1, -tall))),
			If(own, El("path", Class("own"), Attr("d", fmt.Sprintf("M%d %.1fl2.5 -3.5h-5z", i*step+5, 30.5-tall)))))
	}
	return Div(Class("crowd"), Aria("hidden", "true"),
		SVG(Attr("viewBox", fmt.Sprintf("0 0 %d 32", len(bands)*step)), bars), Small(Text("0")), Small(Textf("%d", s.most)))
}
