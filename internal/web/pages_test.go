package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

var (
	link = regexp.MustCompile(`(?:href|src)="(/[^"#]*)`)
	// unworded finds a message's id, or a missing argument, where its text should be.
	unworded = regexp.MustCompile(`>[a-z]+(\.[\w-]+)+<|no value`)
	// blocked finds what the content policy would stop from running or loading.
	blocked = regexp.MustCompile(`<style|<script>|<[^>]* (style|on[a-z]+)="|src="(https?:)?//`)
)

func TestEveryPageIsWordedGuardedAndLinksToWhatExists(t *testing.T) {
	b := apptest.Start(t, app.Config{Local: true}).Browser()
	followed := map[string]bool{}
	for _, c := range []struct {
		path, text string
		status     int
	}{
		{"/", "Practice", http.StatusOK},
		{"/how-to-play", "How to Play", http.StatusOK},
		{"/about", "not connected with or approved by", http.StatusOK},
		{"/settings", "Dictionary packs", http.StatusOK},
		{"/arena", `name="level"`, http.StatusOK},
		{"/arena/practice", `name="timing"`, http.StatusOK},
		{b.Post("/arena", nil).Path, "<arena-match", http.StatusOK},
		{"/arena/matches/none", "no match of yours", http.StatusNotFound},
		{"/nowhere", "no page at this address", http.StatusNotFound},
	} {
		page := b.Get(c.path)
		if page.Status != c.status || !strings.Contains(page.Body, c.text) {
			t.Errorf("%s: %d, and want %q", c.path, page.Status, c.text)
		}
		policy := page.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") || page.Header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s has headers %v", c.path, page.Header)
		}
		if fault := unworded.FindString(page.Body) + blocked.FindString(page.Body); fault != "" {
			t.Errorf("%s holds %q", c.path, fault)
		}
		for _, found := range link.FindAllStringSubmatch(page.Body, -1) {
			if target := found[1]; !followed[target] && b.Get(target).Status != http.StatusOK {
				t.Errorf("%s links to %s, which is not there", c.path, target)
			}
			followed[found[1]] = true
		}
	}
}

func TestPagesAreCompressed(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	request := b.Request(http.MethodGet, "/about", "", nil)
	request.Header.Set("Accept-Encoding", "gzip")
	if header := b.Do(request).Header; header.Get("Content-Encoding") != "gzip" {
		t.Errorf("got %v", header)
	}
}

func TestTheHealthCheckNamesTheProgram(t *testing.T) {
	page := apptest.Start(t, app.Config{}).Browser().Get("/healthz")
	if page.Body != "ok\n" || page.Header.Get("Server") != "wordhall" {
		t.Errorf("got %+v", page)
	}
}
