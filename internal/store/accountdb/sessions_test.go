package accountdb_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestExpiredSessionsGoWithTheirEmptyGuests(t *testing.T) {
	db, ctx := storetest.Open(t), t.Context()
	want := map[string]bool{"looked": false, "played": true, "current": true, "signed in": true}
	for i := range 60 {
		want[strconv.Itoa(i)] = false
	}
	for id := range want {
		storetest.Enrol(t, db, id)
	}
	for id, guesses := range map[string][]string{"looked": nil, "played": {"CRANE"}} {
		_, err := fivesdb.New(db).DealFives(ctx, fives.Game{ID: id, Player: id, Day: 1, Word: "TIGER", Guesses: guesses})
		must.Succeed(t, err)
	}
	_, err := accountdb.New(db).Admit(ctx, account.Entry{
		Identity: account.Identity{Provider: "club", Subject: "7"}, Visitor: "signed in", Replaced: "signed in", Session: account.Session{TokenHash: "signed in"},
	})
	must.Succeed(t, err)
	must.Succeed(t, accountdb.New(db).RenewSession(ctx, account.Session{TokenHash: "current", Expires: time.Now().Add(time.Hour)}))
	must.Succeed(t, accountdb.New(db).SweepSessions(ctx))
	for id, kept := range want {
		player, _ := accountdb.New(db).Player(ctx, id)
		holder, _, _ := accountdb.New(db).SessionPlayer(ctx, id)
		if (player.ID != "") != kept || (holder.ID != "") != (id == "current") {
			t.Errorf("%s: the player is %q, and the session leads to %q", id, player.ID, holder.ID)
		}
	}
}
