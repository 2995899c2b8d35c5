package training

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

func TestAMissIsTheNextThingToLearn(t *testing.T) {
	rack := &match.Round{Kind: "L", Best: &round.Best{Words: []string{"triangle"}, Everyday: "trailed"}}
	scramble := &match.Round{Kind: "C", Best: &round.Best{Words: []string{"beautiful"}}}
	sum := func(best int) *match.Round {
		return &match.Round{Kind: "N", Puzzle: round.Puzzle{Tiles: []int{75, 3, 7}, Target: 528}, Best: &round.Best{Value: best}}
	}
	worth := func(value int) *round.Verdict { return &round.Verdict{Valid: true, Value: value} }
	for i, c := range []struct {
		round *match.Round
		entry *round.Verdict
		want  string
	}{
		{rack, nil, "trailed"}, {rack, &round.Verdict{Value: 9}, "trailed"}, {rack, worth(7), "triangle"}, {rack, worth(8), ""},
		{&match.Round{Kind: "L", Best: &round.Best{}}, nil, ""},
		{scramble, nil, "beautiful"}, {scramble, worth(9), ""},
		{sum(528), worth(527), "528 [3 7 75]"}, {sum(528), worth(528), ""}, {sum(525), nil, ""},
	} {
		if card, missed := Missed(match.Rules{}, c.round, c.entry); missed != (c.want != "") || missed && card.Item() != c.want {
			t.Errorf("case %d gives %q (%v), want %q", i, card.Item(), missed, c.want)
		}
	}
}

func TestWaitsGrowUntilACardIsLearntAndAMissStartsThemAgain(t *testing.T) {
	var card Rescheduled
	var got []int
	for _, right := range []bool{true, true, false, true, true, true, true, true} {
		var days int
		card, days = card.after(right, time.Unix(0, 0))
		got = append(got, days)
	}
	if want := []int{3, 7, 1, 3, 7, 16, 35, 0}; !slices.Equal(got, want) || !card.Due.IsZero() {
		t.Errorf("the waits are %v, want %v, and the card ends due at %v", got, want, card.Due)
	}
}

func TestASessionIsFiveMinutesOfEveryKindWithOldCardsFirst(t *testing.T) {
	cards := func(kinds string, streak int) (all []Held) {
		for _, kind := range kinds {
			all = append(all, Held{Card{Deal: round.Deal{Kind: round.Code(kind)}}, streak})
		}
		return all
	}
	if got, want := plan(cards("L", 2), cards("LLLLLLLLLLLLNNNC", 0)), append(cards("L", 2), cards("LNCLNLN", 0)...); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEveryStemHasADrillWhoseAnswersAreRight(t *testing.T) {
	for _, stem := range Stems(lexicon.UK) {
		cards := Drill{Stem: stem.Word}.deal(lexicon.UK, play.Seed("stems").Stream(stem.Word, 0))
		if len(cards) < 4 {
			t.Errorf("%s has only %d cards", stem.Word, len(cards))
		}
		for _, c := range cards {
			if words := lexicon.Builtin(lexicon.UK); !c.teach(words, c.Answer).Right || c.teach(words, stem.Word).Right || c.teach(words, c.Rack).Right {
				t.Errorf("%+v is wrongly judged", c)
			}
		}
	}
}

func TestEveryIdeaHasADrillThatItsMethodSolves(t *testing.T) {
	for _, idea := range coach.Ideas {
		cards := Drill{Idea: idea}.deal(lexicon.UK, play.Seed("ideas").Stream(string(idea), 0))
		if len(cards) != sumCards {
			t.Errorf("%s has %d cards", idea, len(cards))
		}
		for _, c := range cards {
			if shown := c.teach(nil, ""); shown.Right || shown.Method.Idea != idea || !c.teach(nil, shown.Method.Method).Right {
				t.Errorf("%s: %+v teaches %+v", idea, c, shown.Method)
			}
		}
	}
}

func TestAPlotKeepsEveryRoundInAFewPoints(t *testing.T) {
	for _, span := range []int{1, 30, 31, 1000} {
		var days []Point
		for day := range span {
			days = append(days, Point{daily.Day(day - 5), "L", Share{2, 3, 4}})
		}
		p, sum := Plot(days), Share{}
		points := p.Points["L"]
		for _, point := range points {
			sum = sum.Plus(point.Share)
		}
		if last := points[len(points)-1]; len(points) > mostPoints || sum != (Share{2 * span, 3 * span, 4 * span}) ||
			points[0].Day != p.First || last.Day != p.Last || last.Rounds != 2*p.Days {
			t.Errorf("%d days give %+v", span, p)
		}
	}
}

func BenchmarkDrill(b *testing.B) {
	for _, idea := range coach.Ideas {
		b.Run(string(idea), func(b *testing.B) {
			for rng := play.Seed("drills").Stream("", 0); b.Loop(); {
				dealSums(idea, rng)
			}
		})
	}
}
