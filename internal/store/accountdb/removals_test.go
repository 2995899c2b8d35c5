package accountdb_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// signIn proves an address for a guest made by arenatest.Enrol, or for a visitor, and returns the player that it leads to.
func signIn(t testing.TB, db *store.DB, email, guest string) string {
	t.Helper()
	e := account.Entry{
		Identity: account.Identity{Provider: account.ByEmail, Subject: email, Label: email}, Visitor: guest, Replaced: guest,
		Newcomer: account.Visitor(), Session: account.Session{TokenHash: rand.Text(), Expires: time.Now().Add(time.Hour)},
	}
	e.Newcomer.ID = rand.Text()
	player, err := accountdb.New(db).Admit(t.Context(), e)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func exported(t *testing.T, db *store.DB, player string) (export account.Export) {
	t.Helper()
	var text strings.Builder
	must.Succeed(t, accountdb.New(db).ExportPlayer(t.Context(), player, &text))
	must.Succeed(t, json.Unmarshal([]byte(text.String()), &export))
	return export
}

// longHistory is more matches than one step of a removal clears.
const longHistory = 130

// withLongHistory has the player beat RIVAL that many times, and returns the first of those matches.
func withLongHistory(t *testing.T, db *store.DB, player string) (first string) {
	must.Succeed(t, arenatest.Enrol(t.Context(), db, player))
	must.Succeed(t, arenatest.Enrol(t.Context(), db, "RIVAL"))
	g := arenatest.Resigned(player, "RIVAL")
	for i := range longHistory {
		g.ID = fmt.Sprint("m", i)
		must.Succeed(t, g.Store(t.Context(), db))
		must.Succeed(t, arenadb.New(db).MarkSeen(t.Context(), player, "teaser", g.ID))
	}
	return "m0"
}

func TestALongHistoryIsOutOfViewAtOnceAndClearedLater(t *testing.T) {
	ctx, db := t.Context(), storetest.Open(t)
	first := withLongHistory(t, db, "ADA")
	must.Succeed(t, socialdb.New(db).Befriend(ctx, "ADA", "RIVAL"))
	must.Succeed(t, accountdb.New(db).DeletePlayer(ctx, "ADA"))
	if len(exported(t, db, "ADA").Tables["seats"]) == 0 {
		t.Fatal("the whole history went in one write")
	}
	p, _ := accountdb.New(db).Player(ctx, "ADA")
	bySession, _, _ := accountdb.New(db).SessionPlayer(ctx, "ADA")
	circle, _ := socialdb.New(db).Circle(ctx, "RIVAL")
	if standing, _ := ratingdb.New(db).Standing(ctx, "ADA"); p.ID != "" || bySession.ID != "" || standing.Games > 0 || strings.Contains(fmt.Sprint(circle), "ADA") {
		t.Errorf("still in view: %+v, %+v, %+v, %+v", p, bySession, standing, circle)
	}

	must.Succeed(t, accountdb.New(db).FinishRemovals(ctx))
	for table, rows := range exported(t, db, "ADA").Tables {
		if len(rows) > 0 {
			t.Errorf("%s still has %s", table, rows[0])
		}
	}
	if kept := exported(t, db, "RIVAL").Tables["matches"]; len(kept) != longHistory {
		t.Errorf("the rival has %d matches", len(kept))
	}
	must.Succeed(t, accountdb.New(db).DeletePlayer(ctx, "RIVAL"))
	must.Succeed(t, accountdb.New(db).FinishRemovals(ctx))
	if _, err := arenadb.New(db).MatchLog(ctx, first); err == nil {
		t.Error("a match outlived both its players")
	}
}

func TestAGuestsLongHistoryReachesTheAccountWhole(t *testing.T) {
	db := storetest.Open(t)
	withLongHistory(t, db, "GUEST")
	ada := signIn(t, db, "ada@example.org", "")
	must.Succeed(t, arenadb.New(db).MarkSeen(t.Context(), ada, "teaser", "m7"))
	signIn(t, db, "ada@example.org", "GUEST")
	must.Succeed(t, accountdb.New(db).FinishRemovals(t.Context()))
	tables := exported(t, db, ada).Tables
	for _, table := range []string{"seats", "seen", "rating_changes"} {
		if len(tables[table]) != longHistory {
			t.Errorf("%s has %d rows", table, len(tables[table]))
		}
	}
	if left := exported(t, db, "GUEST").Tables["players"]; len(left) > 0 {
		t.Errorf("the guest is still there: %s", left)
	}
}

func TestDeletingAnAccountDeletesWhatWasOnItsWayThere(t *testing.T) {
	db := storetest.Open(t)
	first := withLongHistory(t, db, "GUEST")
	ada := signIn(t, db, "ada@example.org", "")
	signIn(t, db, "ada@example.org", "GUEST")
	must.Succeed(t, accountdb.New(db).DeletePlayer(t.Context(), ada))
	must.Succeed(t, accountdb.New(db).FinishRemovals(t.Context()))
	if log, err := arenadb.New(db).MatchLog(t.Context(), first); err != nil || log.Contestants[0].Player != "" {
		t.Errorf("the first match has %+v: %v", log.Contestants, err)
	}
}

func TestABanAndItsReportsOutliveTheAccount(t *testing.T) {
	ctx, db := t.Context(), storetest.Open(t)
	cheat, honest := signIn(t, db, "cheat@example.org", ""), signIn(t, db, "honest@example.org", "")
	g := arenatest.Resigned(cheat, honest)
	must.Succeed(t, g.Store(ctx, db))
	must.Succeed(t, socialdb.New(db).FileReport(ctx, social.Report{Match: g.ID, Reporter: honest, Reported: cheat, Cause: "cheating"}))
	_, err := ratingdb.New(db).Ban(ctx, cheat)
	must.Succeed(t, err)
	returnsBanned := func(player, email string) (string, bool) {
		must.Succeed(t, accountdb.New(db).DeletePlayer(ctx, player))
		player = signIn(t, db, email, "")
		standing, err := ratingdb.New(db).Standing(ctx, player)
		must.Succeed(t, err)
		return player, standing.Banned
	}
	if _, banned := returnsBanned(honest, "honest@example.org"); banned {
		t.Error("the reporter came back banned")
	}
	for range 2 {
		var banned bool
		if cheat, banned = returnsBanned(cheat, "cheat@example.org"); !banned {
			t.Error("the ban was shed")
		}
	}
	reports, err := socialdb.New(db).Reports(ctx, "", 9)
	if len(reports) != 1 || reports[0].Cause != "cheating" || reports[0].Reported+reports[0].Reporter != "" {
		t.Errorf("the reports are %+v: %v", reports, err)
	}
	_, err = ratingdb.New(db).Pardon(ctx, cheat)
	must.Succeed(t, err)
	if _, banned := returnsBanned(cheat, "cheat@example.org"); banned {
		t.Error("a lifted ban came back")
	}
}

func TestAServerFinishesARemovalThatItFindsBegun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "wordhall.db")
		storetest.Visit(t, path, func(db *store.DB) {
			withLongHistory(t, db, "ADA")
			must.Succeed(t, accountdb.New(db).DeletePlayer(t.Context(), "ADA"))
		})
		storetest.Visit(t, path, func(db *store.DB) {
			ctx, stop := context.WithTimeout(t.Context(), 5*time.Second)
			defer stop()
			accountdb.New(db).KeepRemoving(ctx)
			if tables := exported(t, db, "ADA").Tables; len(tables["players"])+len(tables["seats"]) > 0 {
				t.Errorf("left with %d seats", len(tables["seats"]))
			}
		})
	})
}
