package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/messages"
)

func TestEveryPageIsInTheBrowsersLanguage(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	paths := []string{
		"/", "/how-to-play", "/about", "/settings", "/arena", "/arena/practice", b.Post("/arena", nil).Path, "/fives", "/cryptic",
		"/lobby", "/lobby/friends", "/lobby/create", "/profile", "/leaderboards", "/words", "/account", "/sign-in", "/nowhere",
	}
	for _, l := range messages.Languages {
		for _, path := range paths {
			request := b.Request(http.MethodGet, path, "", nil)
			request.Header.Set("Accept-Language", "ja, "+l.Tag+";q=0.8")
			page := b.Do(request).Body
			if !strings.Contains(page, `<html lang="`+l.Tag+`"`) {
				t.Errorf("%s is not in %s", path, l.Tag)
			}
			if fault := unworded.FindString(page); fault != "" {
				t.Errorf("%s in %s holds %q", path, l.Tag, fault)
			}
		}
	}
}
