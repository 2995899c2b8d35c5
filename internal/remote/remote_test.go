package remote_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/social"
)

// outcome is a refusal's code, "unreachable", or empty for a success.
func outcome[T any](_ T, err error) string {
	switch why, refused := errors.AsType[*reason.Reason](err); {
	case err == nil:
		return ""
	case refused && !errors.Is(err, remote.ErrUnreachable):
		return why.Code
	case !refused && errors.Is(err, remote.ErrUnreachable):
		return "unreachable"
	}
	return err.Error()
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func guests(t *testing.T) (site *apptest.Site, a, b remote.Client) {
	site = apptest.Start(t, app.Config{})
	visitor := must.Have(remote.New(site.URL))
	return site, visitor.As(must.Have(visitor.NewGuest(t.Context(), "A")).Token), visitor.As(must.Have(visitor.NewGuest(t.Context(), "B")).Token)
}

func TestAnAddressIsCutDownToItsServer(t *testing.T) {
	expect(t, "a page's", must.Have(remote.New(" https://Words.Invalid:8443/join/CDF346?x ")).URL, "https://words.invalid:8443")
	for _, address := range []string{"", "words.invalid", "ftp://words.invalid", "http://", "http://me:secret@words.invalid"} {
		expect(t, address, outcome(remote.New(address)), "remote.address")
	}
}

func TestCheckSaysWhatIsAtAnAddress(t *testing.T) {
	_, a, _ := guests(t)
	expect(t, "a real server", must.Have(a.As("stale").Check(t.Context())), api.Server{Program: "wordhall", Version: app.Version(), Revision: 1, OldestRevision: 1})
	for _, k := range []struct {
		status     int
		body, want string
	}{
		{200, `{"program":"wordhall","revision":7,"oldest_revision":1,"more":true}`, ""},
		{200, `{"program":"wordhall","revision":7,"oldest_revision":2}`, "remote.too-new"},
		{200, `{"program":"wordhall","revision":0}`, "remote.too-old"},
		{200, `{"version":"1.0"}`, "remote.not-wordhall"},
		{200, `<html>`, "remote.not-wordhall"},
		{404, `not found`, "remote.not-wordhall"},
		{308, ``, "remote.moved"},
		{421, ``, "remote.host"},
		{502, `bad gateway`, "unreachable"},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			expect(t, "the token", r.Header.Get("Authorization"), "")
			if k.status == http.StatusPermanentRedirect {
				w.Header().Set("Location", "https://"+r.Host+r.URL.Path)
			}
			w.WriteHeader(k.status)
			_, _ = io.WriteString(w, k.body)
		}))
		expect(t, fmt.Sprint(k), outcome(must.Have(remote.New(server.URL)).As("secret").Check(t.Context())), k.want)
		server.Close()
	}
}

func TestARefusalIsNotMistakenForAnOutage(t *testing.T) {
	site, a, _ := guests(t)
	ctx := t.Context()
	for _, code := range []string{"CDF346", "", "..", "a/b?c"} {
		expect(t, "the code "+code, outcome(a.Find(ctx, code)), "lobby.code.missing")
	}
	expect(t, "a stale token", outcome(a.As("stale").Me(ctx)), "session.unknown")
	expect(t, "its socket", outcome(a.As("stale").Join(ctx, "x")), "session.unknown")
	site.Stop()
	expect(t, "a call", outcome(a.Me(ctx)), "unreachable")
	expect(t, "a socket", outcome(a.Join(ctx, "x")), "unreachable")
}

func TestAnAccountMovesToAnotherDeviceAndIsDeleted(t *testing.T) {
	_, a, _ := guests(t)
	ctx := t.Context()
	ticket := must.Have(a.Account().SendMail(ctx, "a@example.org"))
	expect(t, "the ticket", ticket.Email, "a@example.org")
	session := must.Have(a.As("").Account().EnterByTransfer(ctx, must.Have(a.Account().NewTransfer(ctx)).Code))
	expect(t, "the player", session.Player, must.Have(a.Me(ctx)))
	expect(t, "devices", must.Have(a.Account().Summary(ctx)).Devices, 2)
	expect(t, "exported players", len(must.Have(a.Account().Export(ctx)).Tables["players"]), 1)
	expect(t, "signing out", a.Account().SignOut(ctx, false), nil)
	expect(t, "afterwards", outcome(a.Me(ctx)), "session.unknown")
	expect(t, "deleting", a.As(session.Token).Account().Delete(ctx), nil)
	expect(t, "the profile", outcome(a.As("").Ratings().Profile(ctx, session.Player.ID)), "profile.missing")
}

func TestFriendsAreMadeByCodeAndBlocked(t *testing.T) {
	_, a, b := guests(t)
	ctx, today := t.Context(), daily.Of(time.Now().UTC())
	idOfA, found := must.Have(a.Me(ctx)).ID, must.Have(a.People().FindFriend(ctx, must.Have(b.People().Circle(ctx, today)).Code))
	expect(t, "found", found, must.Have(a.People().Person(ctx, found.ID)))
	expect(t, "asking", errors.Join(a.People().Befriend(ctx, found.ID), b.People().Befriend(ctx, idOfA)), nil)
	expect(t, "the friend", must.Have(a.People().Circle(ctx, today)).Friends[0].Name, "B")
	must.Have(b.Ratings().EditProfile(ctx, api.ProfileEdit{Bio: "Hello", Region: "asia"}))
	expect(t, "their bio", must.Have(a.Ratings().Profile(ctx, found.ID)).Details.Bio, "Hello")
	expect(t, "blocking", errors.Join(a.People().Unfriend(ctx, found.ID), a.People().Block(ctx, found.ID)), nil)
	expect(t, "blocked", must.Have(a.Ratings().Profile(ctx, found.ID)).Relation, social.Blocked)
	expect(t, "unblocking", a.People().Unblock(ctx, found.ID), nil)
	expect(t, "unblocked", must.Have(a.Ratings().Profile(ctx, found.ID)).Relation, social.Stranger)
}

// until reads updates until one passes the test.
func until(t *testing.T, seat remote.Seat, test func(remote.Update) bool) remote.Update {
	for {
		if update := must.Have(seat.Next(t.Context())); test(update) {
			return update
		}
	}
}

func TestTwoClientsMeetInTheLobbyAndPlayARatedMatch(t *testing.T) {
	_, a, b := guests(t)
	ctx := t.Context()
	must.Have(a.Post(ctx, api.Terms{Options: arena.Options(match.Rules{Rated: true}), Region: "europe"}))
	expect(t, "unrated", len(must.Have(b.Search(ctx, api.ChallengeFilter{Rated: new(false)})).Challenges), 0)
	expect(t, "stronger", len(must.Have(b.Search(ctx, api.ChallengeFilter{Band: api.Band{Min: 1600}})).Challenges), 0)
	var id string
	err := a.Watch(ctx, api.InLobby, func(u api.LobbyUpdate) error {
		switch {
		case u.State == nil:
		case u.State.Match != nil:
			id = u.State.Match.ID
			return io.EOF
		default:
			must.Have(b.Accept(ctx, must.Have(b.Search(ctx, api.ChallengeFilter{Region: "europe"})).Challenges[0].ID))
		}
		return nil
	})
	expect(t, "the watch's end", err, io.EOF)
	expect(t, "an early log", outcome(a.MatchLog(ctx, id)), "log.forbidden")

	seats := []remote.Seat{must.Have(a.Join(ctx, id)), must.Have(b.Join(ctx, id))}
	for _, seat := range seats {
		defer seat.Close()
		until(t, seat, func(u remote.Update) bool { return u.View != nil && u.View.Phase != match.Waiting })
		expect(t, "filling", seat.Send(ctx, remote.Request{ID: 1, Move: match.Move{Type: match.Fill, Round: 1}}), nil)
		until(t, seat, func(u remote.Update) bool { return u.ID == 1 })
	}
	expect(t, "resigning", seats[1].Send(ctx, remote.Request{ID: 2, Move: match.Move{Type: match.Resign}}), nil)
	view := until(t, seats[0], func(u remote.Update) bool { return u.View != nil && u.View.Result != nil }).View

	listed := must.Have(a.Matches(ctx))[0]
	expect(t, "the result", *listed.Result, play.Outcome{Winner: view.Seat, Ending: play.Resigned})
	expect(t, "the opponent", listed.Opponent.Player, must.Have(b.Me(ctx)).ID)
	expect(t, "the log", must.Have(a.MatchLog(ctx, id)).Names[view.Seat], "A")
	expect(t, "the rating", must.Have(a.Ratings().Profile(ctx, "")).Details.Standing.Rating, 1520)
	expect(t, "the board", must.Have(a.Ratings().Leaderboard(ctx, rating.Regional, "asia")).Region, "asia")
	expect(t, "a rematch", must.Have(a.Rematch(ctx, id)).Challenge.Rematch, true)
	expect(t, "declined", len(must.Have(b.Decline(ctx, must.Have(b.State(ctx)).Invitations[0].ID)).Invitations), 0)
	expect(t, "again", must.Have(a.Again(ctx, id)).Challenge.Audience, api.Public)
	expect(t, "withdrawn", must.Have(a.Withdraw(ctx)).Challenge, nil)
}

func TestAMatchWithNoOtherPersonIsMadeAndListed(t *testing.T) {
	_, a, b := guests(t)
	ctx := t.Context()
	for asked, want := range map[arenaapi.NewMatch]string{
		{}: "setup.practice", {Level: "easy", Untimed: true}: "setup.practice",
		{Level: "genius"}: "setup.level", {Level: "easy", Order: "LX"}: "order.kind", {Level: "easy", Clock: "sundial"}: "setup.clock",
	} {
		expect(t, fmt.Sprint(asked), outcome(a.NewMatch(ctx, asked)), want)
	}
	expect(t, "refused matches", len(must.Have(a.Matches(ctx))), 0)

	must.Have(b.NewMatch(ctx, arenaapi.NewMatch{Practice: true, Untimed: true}))
	expect(t, "Practice's opponent", must.Have(b.Matches(ctx))[0].Opponent, nil)
	id := must.Have(a.NewMatch(ctx, arenaapi.NewMatch{Level: "hard", Order: "quick"}))
	listed := must.Have(a.Matches(ctx))[0]
	expect(t, "the listing", fmt.Sprint(listed.ID, listed.Options.Order, listed.Opponent.Level, listed.Result), id+"LLNLChard<nil>")
	expect(t, "a visitor's matches", len(must.Have(a.As("").Matches(ctx))), 0)

	seat := must.Have(b.Join(ctx, id))
	defer seat.Close()
	expect(t, "a stranger's seat", must.Have(seat.Next(ctx)).Reason.Code, "match.missing")
}
