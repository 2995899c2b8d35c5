package cpu

import (
	"fmt"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// answers are a level's, in five standard matches.
func answers(t testing.TB, l, opponent Level) (recent []Answer) {
	for i := range 5 {
		m, _, err := Simulate(play.Seed(fmt.Sprint(i)), match.Standard, l, opponent)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range m.Revealed() {
			recent = append(recent, Answer{r, seatOf(m.Setup(), l)})
		}
	}
	return recent
}

// tools/simulate --match-me plays enough to hold each pupil to 40-60%.
func TestPupilsWinAboutHalfTheirMatchesAfterTheFirstThree(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	const matches = 40
	wins := 0
	for _, pupil := range Pupils {
		form, err := Careers(pupil.Name, matches, pupil)
		if err != nil {
			t.Fatal(err)
		}
		between(t, pupil.Name, share(form.Wins, matches), 0.25, 0.75)
		wins += form.Wins
	}
	between(t, "all pupils", share(wins, matches*len(Pupils)), 0.4, 0.6)
}

func TestTheClosestRungComesFromAnswersAndNotFromResults(t *testing.T) {
	for _, opponent := range []Level{Levels[0], Levels[len(Levels)-1]} {
		got := Closest(answers(t, medium, opponent), match.Standard, uk)
		between(t, "after playing "+opponent.Name, Height(got.Name), Height("medium")-2, Height("medium")+2)
	}
}

func TestTheClosestRungDependsOnTheRoundsToBePlayed(t *testing.T) {
	recent := answers(t, Level{Name: "wordsmith", words: round.Hard, sums: round.Easy}, medium)
	between(t, "for letters", Height(Closest(recent, "LLL", uk).Name), Height("medium")+3, len(Levels))
	between(t, "for numbers", Height(Closest(recent, "NNN", uk).Name), 0, Height("medium")-3)
}

func TestANewcomerAndSomeoneWhoOffersNothingEachHaveARung(t *testing.T) {
	if got := Closest(nil, match.Quick, uk); got.Name != firstOpponent {
		t.Errorf("a newcomer meets %s", got.Name)
	}
	recent := answers(t, easy, medium)
	for _, a := range recent {
		a.Round.Verdicts[a.Seat] = nil
	}
	if got := Closest(recent, match.Quick, uk); got != Levels[0] {
		t.Errorf("silence meets %s", got.Name)
	}
}

func BenchmarkClosest(b *testing.B) {
	recent := answers(b, medium, hard)
	for b.Loop() {
		Closest(recent, match.Standard, uk)
	}
}
