package tournament

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/reason"
)

var noon = time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)

func field(t testing.TB, players, rounds int) *Tournament {
	made := &Tournament{Summary: Summary{Status: Open, Created: noon, Terms: Terms{Rounds: rounds}}}
	for i := range players {
		must.Succeed(t, made.enter(fmt.Sprint("player", i), noon))
	}
	return made
}

// playRound ends every game by chance.
func playRound(made *Tournament, rng *rand.Rand) {
	endings := append(slices.Repeat([][2]Result{{Won, Lost}, {Lost, Won}}, 6), [][2]Result{{Drew, Drew}, {Won, NoShow}, {NoShow, Won}, {NoShow, NoShow}}...)
	for _, b := range made.Boards {
		if b.InPlay() {
			for seat, result := range endings[rng.IntN(len(endings))] {
				b.Sides[seat].Result, b.Sides[seat].Points = result, rng.IntN(100)
			}
		}
	}
}

func TestWholeTournamentsKeepTheRules(t *testing.T) {
	for seed := range uint64(200) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 0))
			made := field(t, MinPlayers+rng.IntN(1+int(seed)/4), rng.IntN(MaxRounds+1))
			must.Succeed(t, made.start())
			for made.Status == Running {
				checkPairing(t, made)
				if rng.IntN(3) == 0 && !made.lastRoundPaired() {
					must.Succeed(t, made.enter(fmt.Sprint("late", made.Round), noon))
				}
				if rng.IntN(3) == 0 {
					must.Succeed(t, made.leave(rng.IntN(len(made.Entrants)), Withdrew))
				}
				playRound(made, rng)
				checkTable(t, made)
				must.Succeed(t, made.advance(noon))
			}
			if made.Round < made.Rounds && made.count(Entrant.ready) > 2*made.Round+2 {
				t.Errorf("it ended after %d of %d rounds with %d players", made.Round, made.Rounds, made.count(Entrant.ready))
			}
		})
	}
}

// checkPairing checks the round that has just been paired against the boards before it.
func checkPairing(t *testing.T, made *Tournament) {
	met, seated, byes, noShows := map[[2]int]bool{}, map[int]int{}, map[int]int{}, map[int]int{}
	for _, b := range made.Boards {
		one, other := b.Sides[0].Entrant, b.Sides[len(b.Sides)-1].Entrant
		key := [2]int{min(one, other), max(one, other)}
		if one != other && met[key] {
			t.Fatalf("%v meet twice", key)
		}
		met[key] = true
		for _, side := range b.Sides {
			switch {
			case b.Round == made.Round:
				seated[side.Entrant]++
			case side.Result == Bye:
				byes[side.Entrant]++
			case side.Result == NoShow:
				noShows[side.Entrant]++
			}
		}
	}
	last := made.Boards[len(made.Boards)-1].Sides[0]
	for number, e := range made.Entrants {
		if seated[number] > 1 || (seated[number] == 1) != e.ready() || e.ready() && noShows[number] >= 2 {
			t.Fatalf("%+v has %d boards after %d no-shows", e, seated[number], noShows[number])
		}
		if last.Result == Bye && e.ready() && byes[number] < byes[last.Entrant] {
			t.Fatalf("%d has another bye before %d", last.Entrant, number)
		}
	}
}

func checkTable(t *testing.T, made *Tournament) {
	var wins float64
	var points int
	for _, b := range made.Boards {
		if b.Sides[0].Result != NoShow || b.Sides[1].Result != NoShow {
			wins++
		}
		for _, side := range b.Sides {
			points += side.Points
		}
	}
	table := made.Table()
	for _, s := range table {
		if wins, points = wins-s.Wins, points-s.Points; s.Wins+s.Losses != float64(made.Round) {
			t.Fatalf("after %d rounds: %+v", made.Round, s)
		}
	}
	if wins != 0 || points != 0 || !slices.IsSortedFunc(table, byMerit) {
		t.Fatalf("the table is out by %v wins and %d points: %+v", wins, points, table)
	}
}

func TestEqualsMeetAndSeatsAreShared(t *testing.T) {
	made, rng := field(t, 64, 0), rand.New(rand.NewPCG(3, 4))
	for must.Succeed(t, made.start()); made.Status == Running; must.Succeed(t, made.advance(noon)) {
		wins := map[int]float64{}
		for _, s := range made.Table() {
			if wins[s.Number] = s.Wins; s.lean < -2 || s.lean > 2 {
				t.Errorf("round %d: %+v", made.Round, s)
			}
		}
		for _, b := range made.Boards[len(made.Boards)-32:] {
			if wins[b.Sides[0].Entrant] != wins[b.Sides[1].Entrant] {
				t.Errorf("round %d pairs unequals: %+v", made.Round, b)
			}
			winner := rng.IntN(2)
			b.Sides[winner].Result, b.Sides[1-winner].Result = Won, Lost
		}
	}
	if table := made.Table(); made.Round != 6 || table[0].Wins != 6 || table[1].Wins != 5 {
		t.Errorf("after %d rounds: %+v", made.Round, table[:2])
	}
}

func TestTheTableAndTheByeGoByWinsThenOpponentsThenPoints(t *testing.T) {
	made := field(t, 5, 3)
	made.Status, made.Round = Running, 2
	made.Boards = []Board{
		{1, "", []Side{{0, Won, 10}, {1, Lost, 90}}}, {1, "", []Side{{2, Won, 50}, {3, Lost, 0}}}, {1, "", []Side{{4, Bye, 0}}},
		{2, "", []Side{{2, Lost, 0}, {0, Won, 10}}}, {2, "", []Side{{4, Lost, 5}, {1, Won, 90}}}, {2, "", []Side{{3, Bye, 0}}},
	}
	var order []int
	for _, s := range made.Table() {
		order = append(order, s.Number)
	}
	must.Succeed(t, made.advance(noon))
	if bye := made.Boards[len(made.Boards)-1].Sides[0]; !slices.Equal(order, []int{0, 1, 2, 4, 3}) || bye != (Side{2, Bye, 0}) {
		t.Errorf("the order is %v, and the bye %+v", order, bye)
	}
}

func TestASetStartPairsOnlyThoseWhoHaveCheckedIn(t *testing.T) {
	made, starts := field(t, 0, 0), noon.Add(time.Hour)
	made.Starts = &starts
	for i := range 6 {
		must.Succeed(t, made.enter(fmt.Sprint(i), noon))
	}
	for i := range 4 {
		if must.Succeed(t, made.advance(starts)); made.Status != Open {
			t.Fatalf("it started with %d checked in", i)
		}
		must.Succeed(t, made.enter(fmt.Sprint(i), starts.Add(-CheckInTime)))
	}
	if must.Succeed(t, made.advance(starts.Add(-time.Second))); made.Status != Open {
		t.Fatal("it started early")
	}
	if must.Succeed(t, made.advance(starts)); len(made.Boards) != 2 || made.Table()[5].Losses != 1 {
		t.Errorf("%+v", made)
	}
}

func TestEntriesAreRefusedWithAReason(t *testing.T) {
	made := field(t, MaxPlayers, 1)
	refuses := func(player, code string) {
		t.Helper()
		if why, _ := errors.AsType[*reason.Reason](made.enter(player, noon)); why == nil || why.Code != code {
			t.Errorf("%s got %v, want %s", player, why, code)
		}
	}
	refuses("another", "tournament.full")
	must.Succeed(t, made.leave(0, Removed))
	must.Succeed(t, made.leave(0, Withdrew))
	refuses("player0", "tournament.barred")
	must.Succeed(t, made.start())
	refuses("another", "tournament.closed")
}

func TestNobodyCanWatchDealsThatTheyHaveYetToPlay(t *testing.T) {
	made := field(t, 5, 2)
	made.Organiser = "player0"
	must.Succeed(t, made.start())
	expect := func(want ...string) {
		t.Helper()
		got := slices.DeleteFunc([]string{"player0", "player2", "player4", "stranger", ""}, func(p string) bool { return made.mayWatch(p) != nil })
		if !slices.Equal(got, want) {
			t.Errorf("%q may watch, want %q", got, want)
		}
	}
	expect("player4", "stranger", "")
	made.Options = []byte(`{"rated":true}`)
	expect("player4")
	made.Boards[0].Sides[0].Result = Won
	expect("player0", "player4", "stranger", "")
}

func BenchmarkPairing256(b *testing.B) {
	made, rng := field(b, MaxPlayers, MaxRounds), rand.New(rand.NewPCG(5, 6))
	for must.Succeed(b, made.start()); made.Round < 7; must.Succeed(b, made.advance(noon)) {
		playRound(made, rng)
		for i := range made.Boards { // everyone stays in
			for seat, side := range made.Boards[i].Sides {
				if side.Result == NoShow {
					made.Boards[i].Sides[seat].Result = Lost
				}
			}
		}
	}
	playRound(made, rng)
	for b.Loop() {
		if len(pair(made.Table())) != MaxPlayers/2 {
			b.Fatal("not everyone was paired")
		}
	}
}
