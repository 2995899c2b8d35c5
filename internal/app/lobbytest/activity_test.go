package lobbytest

import (
	"context"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store"
)

func invisible(p *account.Player) { p.Settings.Privacy.Invisible = true }

func (c *club) activity(viewer string) api.Activity {
	a, err := c.Activity(c.t.Context(), viewer)
	must.Succeed(c.t, err)
	return a
}

func TestTheLobbyCountsOnlyThoseWhoAreThereAndNamesOnlyFriends(t *testing.T) {
	soon := time.Now().Add(time.Minute)
	c := openClub(t, lobby.Config{Programmes: []lobby.Programme{func(context.Context, string) ([]api.Upcoming, error) {
		return []api.Upcoming{{Title: "Later", Starts: soon.Add(time.Hour)}, {Title: "Sooner", Starts: soon}}, nil
	}}})
	viewer, friend, hidden := c.join("Viewer"), c.join("Friend"), c.join("Hidden", invisible)
	c.befriend(viewer, friend)
	c.befriend(viewer, hidden)
	c.join("Absent")
	for _, player := range []string{viewer, friend, hidden, c.join("Stranger")} {
		expect(t, "attending", refusal(c.Attend(t.Context(), player, time.Minute)), "")
	}
	a := c.activity(viewer)
	expect(t, "who is here", []any{a.Others, len(a.Friends), a.Friends[0].Name, a.Soon[0].Title}, []any{2, 1, "Friend", "Sooner"})
	c.wait(2 * time.Minute)
	expect(t, "later", c.activity(viewer).Others, 0)
}

func TestTheLobbyListsPublicMatchesAsEachViewerMaySeeThem(t *testing.T) {
	c := openClub(t, lobby.Config{})
	viewer, shy := c.join("Viewer"), c.join("Shy", func(p *account.Player) { p.Settings.Privacy.Private = true })
	public := c.pair(shy, c.join("Open"), api.Terms{})
	c.pair(c.join("A"), c.join("B"), api.Terms{Audience: api.ByCode})
	c.pair(c.join("C"), c.join("Hidden", invisible), api.Terms{})
	expect(t, "before any has begun", len(c.activity(viewer).Matches), 0)
	must.Succeed(c.t, c.store.Write(t.Context(), func(t *store.Tx) { t.Exec("UPDATE matches SET round = 1") }))

	expect(t, "those at their seats", c.activity(viewer).Others, 6)
	listed := c.activity(viewer).Matches
	if len(listed) != 1 || listed[0].ID != public {
		t.Fatalf("got %+v", listed)
	}
	for _, side := range listed[0].Sides {
		expect(t, side.Player.Name+"'s rating is hidden", side.Player.Rating == 0, side.Player.ID == shy)
	}
	must.Succeed(c.t, c.Block(t.Context(), shy, viewer))
	expect(t, "once blocked", len(c.activity(viewer).Matches), 0)
	expect(t, "for a visitor", len(c.activity("").Matches), 1)
	c.end(public, play.Void)
	expect(t, "once over", len(c.activity("").Matches), 0)
}

func TestAPrivateMatchCanBeWatchedOnlyWhileBothAgree(t *testing.T) {
	c := openClub(t, lobby.Config{})
	a, b, other := c.join("A"), c.join("B"), c.join("Other")
	id := c.pair(a, b, api.Terms{Audience: api.ByCode})
	for _, step := range []struct {
		player         string
		agreed         bool
		answer, looker string
	}{
		{other, true, "match.missing", "gallery.forbidden"},
		{a, true, "", "gallery.forbidden"},
		{b, true, "", ""},
		{a, false, "", "gallery.forbidden"},
	} {
		expect(t, "the answer", refusal(c.AdmitWatchers(t.Context(), step.player, id, api.Consent{Agreed: step.agreed})), step.answer)
		expect(t, "a visitor's look", refusal(c.Fixture(t.Context(), "", id)), step.looker)
	}
	expect(t, "an unknown match", refusal(c.Fixture(t.Context(), "", "none")), "match.missing")
}
