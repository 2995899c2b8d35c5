package rating

import (
	"slices"
	"testing"
)

func TestAPoolMovesByEachGameAndKeepsAShortHistory(t *testing.T) {
	fresh := [2]Pool{{Rating: Start}, {Rating: Start}}
	got := Contest{Pool: "p", Winners: []int{0, 0, -1}}.Settle(fresh)
	if !slices.Equal(got[0].History, []int{1500, 1534}) || got[1].Rating != 1466 || got[1].Games != 3 || !got[0].Provisional {
		t.Errorf("two wins and a draw gave %+v", got)
	}
	for range 2 * poolHistory {
		got = Contest{Winners: []int{1}}.Settle(got)
	}
	if h := got[1].History; len(h) != poolHistory+1 || h[poolHistory] != got[1].Rating || got[1].Provisional {
		t.Errorf("many matches left %+v", got[1])
	}
	if got = (Contest{Winners: []int{0}, Unearned: [2]bool{true}}).Settle(fresh); got[0].Rating != Start || got[1].Rating != 1480 {
		t.Errorf("an unearned win gave %+v", got)
	}
}
