package uplink_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

func startApp(t *testing.T, dataDir string) *apptest.Site {
	return apptest.Start(t, app.Config{Local: true, DataDir: dataDir, HostIP: netip.MustParseAddr("127.0.0.1")})
}

// line is a way to a server that can be cut.
type line struct {
	url string
	cut atomic.Bool
}

func lineTo(t *testing.T, server *apptest.Site) *line {
	target, _ := url.Parse(server.URL)
	l, proxy := &line{}, httputil.NewSingleHostReverseProxy(target)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.cut.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	l.url = front.URL
	return l
}

// guestAt returns the owner of a new app, who plays at the server as a guest called Ada.
func guestAt(t *testing.T, server string) *apptest.Browser {
	owner := startApp(t, "").Browser()
	owner.Post("/online/server", url.Values{"address": {server}})
	owner.Post("/online/guest", nil)
	wantText(t, owner.Post("/online/name", url.Values{"name": {"Ada"}}), "You play there without an account, as Ada.")
	return owner
}

func wantText(t *testing.T, page apptest.Page, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page.Body, text) {
			t.Fatalf("%s answered %d without %q:\n%s", page.Path, page.Status, text, page.Body)
		}
	}
}

func find(t *testing.T, text, pattern string) string {
	t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if found == nil {
		t.Fatalf("no %s in\n%s", pattern, text)
	}
	return found[1]
}
