package site_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

func settings(name, pack string) url.Values {
	return url.Values{
		"name": {name}, "pack": {pack}, "avatar": {"moon"}, "colour": {"mint"}, "spelling": {"us"},
		"clock": {"10"}, "tiles": {"20"}, "results": {"30"},
	}
}

func TestSettingsOutlastARestartAndARefusedChange(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	b.Post("/settings", settings("Zoë", ""))
	b.Call(http.MethodPut, "/api/v1/settings/sound", map[string]bool{"muted": true}, nil)
	if page := b.Post("/settings", settings(strings.Repeat("x", 25), "")); page.Status != http.StatusUnprocessableEntity {
		t.Errorf("a long name gives %d", page.Status)
	}
	b.Site.Stop()
	b.Site = apptest.Start(t, app.Config{DataDir: b.Site.DataDir})
	page := b.Get("/settings")
	for _, want := range []string{`value="Zoë"`, `value="moon" checked`, `value="us" checked`, `"muted":true,"clock":10`} {
		if !strings.Contains(page.Body, want) {
			t.Errorf("Settings lacks %s", want)
		}
	}
	if strings.Contains(b.Site.Browser().Get("/settings").Body, "Zoë") {
		t.Error("another visitor has the same settings")
	}
}

func TestMarkupInANameShowsAsText(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	b.Post("/settings", settings(`"><blink>`, "</script><blink>"))
	for _, page := range []apptest.Page{b.Get("/settings"), b.Post("/arena", nil)} {
		if strings.Contains(page.Body, "<blink>") || !strings.Contains(page.Body, "&lt;blink&gt;") {
			t.Errorf("%s does not show the name as text", page.Path)
		}
	}
}

func TestDisplaySettingsMarkEveryPageAndUnknownOnesAreRefused(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	form := settings("", "")
	form.Set("theme", "dark")
	form.Set("text", "large")
	b.Post("/settings", form)
	form.Set("palette", "sepia")
	if page := b.Post("/settings", form); page.Status != http.StatusUnprocessableEntity {
		t.Errorf("an unknown palette gives %d", page.Status)
	}
	for _, path := range []string{"/", "/fives", "/cryptic", "/arena"} {
		if !strings.Contains(b.Get(path).Body, `data-theme="dark" data-palette="standard" data-text="large"`) {
			t.Errorf("%s lacks the settings", path)
		}
	}
}

func TestChangesSentTogetherAllHold(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	b.Post("/settings", nil)
	for round := range 10 {
		n := strconv.Itoa(round)
		var sending sync.WaitGroup
		sending.Go(func() { b.Post("/settings", url.Values{"name": {"Ada " + n}}) })
		sending.Go(func() { b.Post("/settings", url.Values{"results": {n}}) })
		sending.Go(func() { b.Call(http.MethodPut, "/api/v1/settings/sound", map[string]int{"clock": round}, nil) })
		sending.Go(func() { b.Call(http.MethodPut, "/api/v1/settings/sound", map[string]int{"tiles": round}, nil) })
		odd := round%2 == 1
		sending.Go(func() { b.Call(http.MethodPut, "/api/v1/fives/settings", map[string]bool{"hard": odd}, nil) })
		sending.Go(func() { b.Call(http.MethodPut, "/api/v1/fives/settings", map[string]bool{"cover_hints": odd}, nil) })
		sending.Go(func() { b.Call(http.MethodPatch, "/api/v1/lobby", map[string]bool{"share_dailies": odd}, nil) })
		sending.Go(func() {
			b.Call(http.MethodPatch, "/api/v1/profile", map[string]any{"privacy": map[string]bool{"invisible": odd}}, nil)
		})
		sending.Wait()
		page := b.Get("/settings")
		for _, want := range []string{`value="Ada #"`, `"clock":#,"tiles":#,"results":#`, `"hard":?,"cover_hints":?`, `"invisible":?,"share_dailies":?`} {
			if want = strings.NewReplacer("#", n, "?", strconv.FormatBool(odd)).Replace(want); !strings.Contains(page.Body, want) {
				t.Fatalf("Settings lacks %s", want)
			}
		}
	}
}
