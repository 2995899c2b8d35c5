package match

import (
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

type scoring struct {
	champion, challenger string
	points               []int
}

func (g *game) enterBoth(champion, challenger string) {
	for seat, text := range []string{champion, challenger} {
		if text != "" {
			g.do(play.Seat(seat), submit(text), g.now)
		}
	}
	g.all(Done)
}

func checkScoring(t *testing.T, round func(testing.TB) *game, cases []scoring) {
	for _, c := range cases {
		g, swapped := round(t), round(t)
		g.enterBoth(c.champion, c.challenger)
		swapped.enterBoth(c.challenger, c.champion)
		expect(t, c.champion+" against "+c.challenger, g.Scores(), c.points)
		expect(t, c.challenger+" against "+c.champion, swapped.Scores(), []int{c.points[1], c.points[0]})
	}
}

func TestOnlyTheLongerValidWordScores(t *testing.T) {
	checkScoring(t, lettersRound, []scoring{
		{"at", "", []int{2, 0}},
		{"a", "", []int{0, 0}},
		{"auction", "action", []int{7, 0}},
		{"auction", "caution", []int{7, 7}},
		{"education", "auction", []int{18, 0}},
		{"education", "auctioned", []int{18, 18}},
		{"cat", "noitacude", []int{3, 0}},
		{"cat", "attention", []int{3, 0}},
		{"zebra", "can't", []int{0, 0}},
		{"", "", []int{0, 0}},
	})
}

func TestOnlyTheNearerLineScoresItsBand(t *testing.T) {
	checkScoring(t, numbersRound, []scoring{
		{"75*10", "75*10+1", []int{10, 0}},
		{"75*10", "75*(6+4)", []int{10, 10}},
		{"75*10+1", "75*10+4", []int{7, 0}},
		{"75*10+5", "75*10-5", []int{7, 7}},
		{"75*10+6", "75*10-6", []int{5, 5}},
		{"75*10+6+4", "75*10+6+5", []int{5, 0}},
		{"75*10-6-5", "75", []int{0, 0}},
		{"75*10+6", "75*10*1*1", []int{5, 0}},
		{"75*10+6", "75/4*10*(5-1)", []int{5, 0}},
		{"", "", []int{0, 0}},
	})
}

func TestNobodyScoresWithTheSmallestTiles(t *testing.T) {
	for _, target := range []int{100, 999} {
		g := begin(t, Rules{Order: "N"}, people).deal(round.Puzzle{Tiles: []int{1, 1, 2, 2, 3, 3}, Target: target}, "")
		g.enterBoth("(1+2)*(1+2)*3*3", "3")
		r := g.round()
		expect(t, "values", [3]int{r.Verdicts[0].Value, r.Verdicts[1].Value, r.Best.Value}, [3]int{81, 3, 81})
		expect(t, "scores", g.Scores(), []int{0, 0})
		expect(t, "available", g.Available(), 0)
	}
}

func TestTheRevealCitesThePackAndGivesTheBest(t *testing.T) {
	g := lettersRound(t)
	g.enterBoth("action", "tion")
	v := g.View(Champion)
	cited := v.Round.Verdicts[Challenger].Citation
	if cited.Pack != "wordhall-uk" || cited.Entry != "tion" || cited.Listed || cited.Before == "" || cited.After <= "tion" {
		t.Errorf("the citation is %+v", cited)
	}
	expect(t, "round list", v.Played, []Summary{{Number: 1, Kind: letters.Code, Best: "education", Points: []int{6, 0}}})
	expect(t, "available", v.Available, 18)
}
