package web_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

var public = &url.URL{Scheme: "https", Host: "words.example.org"}

func TestOnlyTheSitesOwnNamesAndOriginsAreAnswered(t *testing.T) {
	direct, proxied := apptest.Start(t, app.Config{}), apptest.Start(t, app.Config{PublicURL: public})
	for _, c := range []struct {
		site                    *apptest.Site
		host, origin, fetchSite string
		want                    int
	}{
		{direct, "LOCALHOST:8745", "", "", http.StatusOK},
		{direct, "[::1]:8745", "", "", http.StatusOK},
		{direct, "words.example.org", "", "", http.StatusMisdirectedRequest},
		{direct, "localhost.example.org", "", "", http.StatusMisdirectedRequest},
		{direct, "", direct.URL, "same-origin", http.StatusOK},
		{direct, "", "https://other.example.org", "", http.StatusForbidden},
		{direct, "", "", "cross-site", http.StatusForbidden},
		{direct, "localhost:8745", "http://localhost:3000", "same-site", http.StatusForbidden},
		{proxied, "words.example.org", "", "", http.StatusOK},
		{proxied, "", public.String(), "", http.StatusOK},
		{proxied, "other.example.org", "", "", http.StatusMisdirectedRequest},
	} {
		b := c.site.Browser()
		request := b.Request(http.MethodPost, "/api/v1/teasers/next", "", nil)
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		request.Header.Set("Sec-Fetch-Site", c.fetchSite)
		if got := b.Do(request).Status; got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestTheCookieIsSetOnlyWhenNeededAndKeptFromScripts(t *testing.T) {
	b := apptest.Start(t, app.Config{PublicURL: public}).Browser()
	if set := b.Get("/").Header.Get("Set-Cookie"); set != "" {
		t.Errorf("looking at Home set %q", set)
	}
	cookie, err := http.ParseSetCookie(b.Post("/api/v1/teasers/next", nil).Header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge != 365*24*3600 {
		t.Errorf("got %v: %v", cookie, err)
	}
}

func TestABodyIsLimitedWhetherOrNotItGivesItsLength(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	filler := strings.Repeat(" ", 64<<10)
	for _, c := range []struct{ method, path, kind, body string }{
		{http.MethodPost, "/settings", "application/x-www-form-urlencoded", "name=" + filler},
		{http.MethodPut, "/api/v1/settings/sound", "application/json", filler + "{}"},
	} {
		for _, body := range []io.Reader{strings.NewReader(c.body), io.MultiReader(strings.NewReader(c.body))} {
			if page := b.Do(b.Request(c.method, c.path, c.kind, body)); page.Status != http.StatusRequestEntityTooLarge || !strings.Contains(page.Body, "64 KiB") {
				t.Errorf("%s from a %T: %d", c.path, body, page.Status)
			}
		}
	}
}

func TestTheAPIRefusesInJSON(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for _, c := range []struct {
		method, path string
		body         any
		status       int
		code         string
	}{
		{http.MethodGet, "/api/v1/nothing", nil, http.StatusNotFound, "page.missing"},
		{http.MethodPut, "/api/v1/settings/sound", "loud", http.StatusUnprocessableEntity, "request.malformed"},
		{http.MethodPut, "/api/v1/settings/sound", map[string]int{"clock": 101}, http.StatusUnprocessableEntity, "account.volume"},
	} {
		var failure api.Failure
		if page := b.Call(c.method, c.path, c.body, &failure); page.Status != c.status || failure.Reason.Code != c.code || failure.Error == "" {
			t.Errorf("%+v: got %d %s", c, page.Status, page.Body)
		}
	}
}
