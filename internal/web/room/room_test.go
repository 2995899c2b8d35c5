package room_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/remote"
)

func says(t *testing.T, p apptest.Page, text string) {
	t.Helper()
	if !strings.Contains(p.Body, text) {
		t.Fatalf("%s answered %d without %q:\n%s", p.Path, p.Status, text, p.Body)
	}
}

func guest(t *testing.T, site *apptest.Site) remote.Client {
	t.Helper()
	session, err := remote.Client{URL: site.URL}.NewGuest(t.Context(), "")
	must.Succeed(t, err)
	return remote.Client{URL: site.URL, Token: session.Token}
}

// hosting opens a room, and returns what makes its host's moves.
func hosting(t *testing.T, site *apptest.Site) (room.Listing, func(room.Move)) {
	host := guest(t, site)
	l, err := host.OpenRoom(t.Context(), room.Opening{Name: "Teacher", Presides: true})
	must.Succeed(t, err)
	return l, func(move room.Move) {
		t.Helper()
		seat, err := host.EnterRoom(t.Context(), l.ID)
		must.Succeed(t, err)
		defer seat.Close()
		must.Succeed(t, wsjson.Write(t.Context(), seat.Conn, move))
		for u := (remote.Update{}); u.Type != live.Ack; {
			if u, err = seat.Next(t.Context()); err != nil || u.Reason != nil {
				t.Fatal(move.Type, err, u.Reason)
			}
		}
	}
}

func TestSixtyBehindOneAddressGetInAfterTwoWrongCodesEach(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, app.Config{})
	l, _ := hosting(t, site)
	for i := range room.MaxPlayers {
		pupil := site.Browser()
		for range 2 {
			says(t, pupil.Post("/rooms", url.Values{"code": {"WRONG"}}), "Nothing has that code")
		}
		door := pupil.Post("/rooms", url.Values{"code": {strings.ToLower(l.Code)}})
		says(t, pupil.Post(door.Path, url.Values{"name": {fmt.Sprint("Pupil ", i)}}), "<room-page")
	}
	says(t, site.Browser().Post("/room/"+l.Code, url.Values{"name": {"Late"}}), "This room is full")
}

func TestTheDoorWordsEachRefusalAndANameStaysTextInTheResults(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, app.Config{})
	l, do := hosting(t, site)
	ann, bob := site.Browser(), site.Browser()
	knock := func(b *apptest.Browser, name string) apptest.Page {
		return b.Post("/room/"+l.Code, url.Values{"name": {name}})
	}
	says(t, knock(ann, "=1+1"), "<room-page")
	says(t, ann.Get("/room/"+l.Code), "<room-page")
	says(t, knock(bob, "teacher"), "already has that name")
	says(t, knock(bob, " "), "Type a name")
	says(t, knock(bob, "Bob"), "<room-page")
	do(room.Move{Type: room.Remove, Member: 2})
	says(t, bob.Get("/rooms/"+l.ID), "Join the room")
	says(t, knock(bob, "Robert"), "has removed you")
	do(room.Move{Type: room.Lock, On: true})
	says(t, knock(site.Browser(), "Cat"), "The door is locked")
	do(room.Move{Type: room.Start})
	do(room.Move{Type: room.Close})
	says(t, site.Browser().Get("/room/"+l.Code), "That room has closed")

	says(t, ann.Get("/rooms/"+l.ID+"/results.csv"), "\ufeffplace,name,team,total\n1,'=1+1,,0\n")
	if p := site.Browser().Get("/rooms/" + l.ID + "/results.csv"); p.Status != http.StatusNotFound {
		t.Errorf("a stranger got %d", p.Status)
	}
}

func TestAHostHasThreeOpenRoomsAndTheirRulesAreRemembered(t *testing.T) {
	t.Parallel()
	host := apptest.Start(t, app.Config{}).Browser()
	says(t, host.Post("/rooms/new", url.Values{"name": {"Ann"}, "format": {"custom"}}), `class="problem"`)
	form := url.Values{"name": {"Ann"}, "format": {"quick"}, "seconds": {"45"}, "scoring": {"best"}}
	for range play.MaxHosted {
		says(t, host.Post("/rooms/new", form), "<room-page")
	}
	says(t, host.Post("/rooms/new", form), "already host 3")
	says(t, host.Post("/tournaments/new", url.Values{"title": {"Cup"}, "name": {"Ann"}, "rounds": {"2"}, "format": {"quick"}}), "already host 3")
	says(t, host.Get("/rooms/new"), `value="45" checked`)
	says(t, host.Get("/rooms/new"), `value="best" checked`)
}

func TestANameGoesWithItsPlayer(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, app.Config{})
	l, do := hosting(t, site)
	ann, bob := guest(t, site), guest(t, site)
	for name, client := range map[string]remote.Client{"Annabel": ann, "Bob": bob} {
		_, err := client.JoinRoom(t.Context(), l.Code, name)
		must.Succeed(t, err)
	}
	do(room.Move{Type: room.Start})
	export, err := ann.Account().Export(t.Context())
	if text := fmt.Sprintf("%s", export.Tables); err != nil || !strings.Contains(text, "Annabel") || strings.Contains(text, "Bob") {
		t.Errorf("the export is %s: %v", text, err)
	}
	must.Succeed(t, ann.Account().Delete(t.Context()))
	do(room.Move{Type: room.Close})
	if rows, err := bob.RoomResults(t.Context(), l.ID); err != nil || len(rows) != 2 || rows[1][1] != "Bob" {
		t.Errorf("the results are %v: %v", rows, err)
	}
}

func TestAnAppsRoomIsReachedAtItsAddressOnTheNetwork(t *testing.T) {
	t.Parallel()
	site := apptest.Start(t, app.Config{Local: true, HostIP: netip.MustParseAddr("127.0.0.1")})
	owner := site.Browser()
	says(t, owner.Get("/rooms/new"), "other devices on your network")
	link := regexp.MustCompile(`value="(http://[^/]+)(/room/\w+)"`).FindStringSubmatch(owner.Post("/rooms/new", url.Values{"name": {"Mum"}}).Body)
	if link == nil || link[1] == site.URL {
		t.Fatalf("the link is %v", link)
	}
	network := *site
	network.URL = link[1]
	says(t, network.Browser().Post(link[2], url.Values{"name": {"Sam"}}), "<room-page")
}
