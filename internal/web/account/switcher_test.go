package account_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/web/page"
)

func playingAs(b *apptest.Browser) (me api.Me) {
	b.Call(http.MethodGet, "/api/v1/me", nil, &me)
	return me
}

// family returns a browser on which Ann has added Bo, who is playing.
func family(s *apptest.Site) (b *apptest.Browser, ann, bo api.Me) {
	b = s.Browser()
	b.Post("/switch/name", url.Values{"name": {"Ann"}})
	ann = playingAs(b)
	b.Post("/switch/add", url.Values{"name": {" Bo "}})
	return b, ann, playingAs(b)
}

func TestEachPlayerOnADeviceHasTheirOwnMatches(t *testing.T) {
	b, ann, bo := family(apptest.Start(t, app.Config{}))
	screen := b.Post("/arena", nil).Path
	for _, c := range []struct {
		id, name string
		status   int
	}{{ann.ID, "Ann", http.StatusNotFound}, {bo.ID, "Bo", http.StatusOK}} {
		b.Post("/switch", url.Values{"player": {c.id}})
		if name, status := playingAs(b).Name, b.Get(screen).Status; name != c.name || status != c.status {
			t.Errorf("as %s: playing as %q, and Bo's match answers %d", c.name, name, status)
		}
	}
}

func TestAnotherDeviceCannotListOrBecomeOrForgetAPlayer(t *testing.T) {
	s := apptest.Start(t, app.Config{})
	b, _, bo := family(s)
	stranger := s.Browser()
	for _, path := range []string{"/switch", "/switch/forget"} {
		answer := stranger.Post(path, url.Values{"player": {bo.ID}})
		if answer.Status != http.StatusUnprocessableEntity || strings.Contains(answer.Body, ">Bo<") || playingAs(stranger).ID != "" {
			t.Errorf("%s answered %d", path, answer.Status)
		}
	}
	if playingAs(b).ID != bo.ID {
		t.Error("Bo was signed out")
	}
}

func TestForgettingAPlayerEndsTheirSession(t *testing.T) {
	s := apptest.Start(t, app.Config{})
	b, ann, bo := family(s)
	address, _ := url.Parse(s.URL)
	cookies := b.Client.Jar.Cookies(address)
	b.Post("/switch/forget", url.Values{"player": {bo.ID}})
	if playingAs(b).ID != ann.ID {
		t.Error("the device did not pass to Ann")
	}
	b.Post("/switch/forget", url.Values{"player": {ann.ID}})
	b.Client.Jar.SetCookies(address, cookies)
	if list := b.Get("/switch").Body; strings.Contains(list, ann.ID) || strings.Contains(list, bo.ID) {
		t.Error("the old cookies still name a player")
	}
}

func TestANewPlayerNeedsRoomAndANameOfTheirOwn(t *testing.T) {
	b, _, _ := family(apptest.Start(t, app.Config{}))
	refused := func(name, why string) {
		t.Helper()
		if answer := b.Post("/switch/add", url.Values{"name": {name}}); !strings.Contains(answer.Body, why) {
			t.Errorf("%q was not refused with %q", name, why)
		}
	}
	refused(" ", "Type a name")
	refused("ANN", "already called")
	for n := range page.MaxHousehold - 2 {
		b.Post("/switch/add", url.Values{"name": {"Player " + strconv.Itoa(n)}})
	}
	refused("Cy", "up to 8 players")
}
