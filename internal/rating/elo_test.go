package rating

import (
	"testing"
	"time"
)

func TestEloMovesEachPlayerByTheirOwnK(t *testing.T) {
	for _, c := range []struct {
		name          string
		rating, games [2]int
		winner        int
		want          [2]int
	}{
		{"newcomers", [2]int{1500, 1500}, [2]int{0, 0}, 0, [2]int{1520, 1480}},
		{"the thirtieth game is the last at 40", [2]int{1500, 1500}, [2]int{29, 30}, 1, [2]int{1480, 1512}},
		{"1200 is in the middle band", [2]int{1199, 1200}, [2]int{30, 30}, 0, [2]int{1207, 1188}},
		{"2000 is in the top band", [2]int{1999, 2000}, [2]int{99, 99}, 0, [2]int{2011, 1992}},
		{"provisional outranks the bands", [2]int{2100, 2100}, [2]int{5, 50}, 0, [2]int{2120, 2092}},
		{"an upset", [2]int{1400, 1800}, [2]int{30, 30}, 0, [2]int{1422, 1778}},
		{"the favourite wins", [2]int{1400, 1800}, [2]int{30, 30}, 1, [2]int{1398, 1802}},
		{"a draw helps the weaker", [2]int{1400, 1800}, [2]int{30, 30}, -1, [2]int{1410, 1790}},
	} {
		got := Settle([2]Record{{Rating: c.rating[0], Games: c.games[0]}, {Rating: c.rating[1], Games: c.games[1]}}, c.winner, false)
		if want := [2]Record{{Rating: c.want[0], Games: c.games[0] + 1}, {Rating: c.want[1], Games: c.games[1] + 1}}; got != want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, want)
		}
	}
}

func TestAWeekBeginsOnMondayInUTC(t *testing.T) {
	monday := time.Date(2026, 12, 7, 0, 0, 0, 0, time.UTC)
	for moment, want := range map[time.Time]time.Time{
		monday: monday, monday.Add(week - 1): monday,
		monday.Add(-1).In(time.FixedZone("east", 13*60*60)): monday.Add(-week),
	} {
		if got := WeekOf(moment); !got.Equal(want) {
			t.Errorf("%v is in the week of %v, want %v", moment, got, want)
		}
	}
}
