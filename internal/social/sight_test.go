package social

import (
	"testing"

	"github.com/wordhall/wordhall/internal/account"
)

func TestWhatAViewerMayKnow(t *testing.T) {
	friends, sharing := Ties{Asked: true, AskedBy: true}, account.Privacy{ShareDailies: true}
	hidden := account.Privacy{Private: true, Unlisted: true, Invisible: true}
	for name, c := range map[string]struct {
		viewer account.Privacy
		player Member
		want   Sight
	}{
		"a stranger":                 {sharing, Member{Privacy: sharing}, Sight{Relation: Stranger, Details: true, Place: true, Listing: true}},
		"a private stranger":         {player: Member{Privacy: account.Privacy{Private: true}}, want: Sight{Relation: Stranger, Place: true, Listing: true}},
		"a request opens nothing":    {player: Member{Privacy: hidden, Ties: Ties{Asked: true}}, want: Sight{Relation: Asked}},
		"a block looks like privacy": {player: Member{Ties: Ties{BlockedBy: true}}, want: Sight{Relation: Stranger, Place: true}},
		"a hidden friend":            {sharing, Member{Privacy: hidden, Ties: friends}, Sight{Relation: Friend, Details: true}},
		"one friend shares":          {player: Member{Privacy: sharing, Ties: friends}, want: Sight{Friend, true, true, true, false, true}},
		"both friends share":         {sharing, Member{Privacy: sharing, Ties: friends}, Sight{Friend, true, true, true, true, true}},
		"oneself":                    {hidden, Member{ID: "viewer", Privacy: hidden}, Sight{Self, true, false, true, true, true}},
	} {
		if got := See(Member{ID: "viewer", Privacy: c.viewer}, c.player); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
