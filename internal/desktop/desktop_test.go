package desktop_test

import (
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/desktop"
)

func TestTheNextLaunchHasTheSamePortSizeAndPlayer(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Zoë 王 #1 100%")
	first := launch(t, folder)
	match := first.post("/arena", nil).path
	first.quit()

	second := launch(t, folder)
	if second.site != first.site || second.view.Size != resized {
		t.Errorf("opened at %s, %+v; want %s, %+v", second.site, second.view.Size, first.site, resized)
	}
	if got := second.get(match); got.status != http.StatusOK {
		t.Errorf("the player's match answered %d", got.status)
	}
}

func TestATakenPortIsGivenUpOnlyWhileItIsTaken(t *testing.T) {
	folder := t.TempDir()
	first := launch(t, folder)
	first.quit()
	squatter, err := net.Listen("tcp", strings.TrimPrefix(first.site, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	second := launch(t, folder)
	second.quit()
	squatter.Close()
	if third := launch(t, folder); second.site == first.site || third.site != first.site {
		t.Errorf("opened at %s, %s and %s", first.site, second.site, third.site)
	}
}

func TestDamagedNotesGiveAFreshStart(t *testing.T) {
	for _, notes := range []string{"\x00\x00", `{"port": 99999, "size": {"width": 1, "height": -5}}`} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "desktop.json"), []byte(notes), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := launch(t, folder).view.Size; got != (desktop.Size{Width: 1100, Height: 660}) {
			t.Errorf("%q opened at %+v", notes, got)
		}
	}
}

func TestASecondLaunchRaisesTheFirstAndQuitClosesIt(t *testing.T) {
	folder := t.TempDir()
	w := launch(t, folder)
	if err := desktop.Run(t.Context(), desktop.Config{App: app.Config{DataDir: folder}}); err != nil {
		t.Fatal(err)
	}
	w.expect("raise")
	for range 2 {
		if err := desktop.Quit(t.Context(), folder); err != nil {
			t.Fatal(err)
		}
	}
	<-w.closed
}

func TestTheWindowKnowsWhenAnOnlineMatchIsOnShow(t *testing.T) {
	w := launch(t, t.TempDir())
	for shown, want := range map[string]bool{"true": true, "false": false} {
		if w.post("/desktop/showing", url.Values{"online": {shown}}); w.view.PlayingOnline() != want {
			t.Errorf("told %s, it says %t", shown, !want)
		}
	}
}

func TestTheWindowSpeaksTheLanguageOfItsPage(t *testing.T) {
	w := launch(t, t.TempDir())
	before := w.view.Words().Language()
	w.post("/desktop/showing", url.Values{"language": {"de"}})
	if after := w.view.Words().Language(); before != "en" || after != "de" {
		t.Errorf("it spoke %s, and then %s", before, after)
	}
}

func TestOnlyWebAndMailLinksAreHandedToTheSystem(t *testing.T) {
	w := launch(t, t.TempDir())
	w.post("/desktop/browse", url.Values{"url": {"https://example.org/a?b=c"}})
	w.expect("browse https://example.org/a?b=c")
	w.post("/desktop/browse", url.Values{"url": {"file:///notes.txt"}})
	w.expect("complain desktop.link")
}

func TestADownloadIsSavedWhereThePlayerSays(t *testing.T) {
	w := launch(t, t.TempDir())
	w.post("/arena", nil)
	file := filepath.Join(t.TempDir(), "mine.json")
	for _, choice := range []string{"", file, filepath.Join(file, "no such folder")} {
		w.saveTo <- choice
		if got := w.get("/account/export"); got.status != http.StatusNoContent {
			t.Fatalf("the window was given %+v", got)
		}
		w.expect("save wordhall-export.json")
	}
	w.expect("complain desktop.save")
	if saved, _ := os.ReadFile(file); !json.Valid(saved) {
		t.Errorf("saved %q", saved)
	}
}

func TestAnotherBrowserCanNeitherWorkTheWindowNorBecomeItsPlayer(t *testing.T) {
	folder := t.TempDir()
	w := launch(t, folder)
	mine := w.post("/arena", nil).path
	w.forgetCookies()
	w.post("/arena", nil)
	for _, got := range []answer{w.get("/desktop/open?key=wrong"), w.post("/desktop/quit", nil), w.post("/desktop/full-screen", nil)} {
		if got.status != http.StatusForbidden {
			t.Errorf("%s answered %d", got.path, got.status)
		}
	}
	if strings.Contains(w.get("/settings").body, "desktop") {
		t.Error("it is shown the window's parts")
	}
	w.quit()
	if got := launch(t, folder).get(mine); got.status != http.StatusOK {
		t.Errorf("the window's own match answered %d", got.status)
	}
}

func TestWithoutAWindowTheBrowserIsOpenedAndCanQuit(t *testing.T) {
	opened, ended := make(chan string, 1), make(chan error)
	config := desktop.Config{App: app.Config{DataDir: t.TempDir()}, Browse: func(url string) error { opened <- url; return nil }}
	go func() { ended <- desktop.Run(t.Context(), config) }()
	site, key, _ := strings.Cut(<-opened, "/desktop/open")
	browser := &window{t: t, site: site}
	browser.forgetCookies()
	if home := browser.get("/desktop/open" + key); !strings.Contains(home.body, "Quit Wordhall") {
		t.Errorf("Home is %+v", home)
	}
	if got := browser.post("/desktop/quit", nil); !strings.Contains(got.body, "has stopped") {
		t.Errorf("quitting answered %+v", got)
	}
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
