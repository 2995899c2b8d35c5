package dailytest

import (
	"image/png"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
)

// shared returns a sender who scored 6 on the first day, their match and its link.
func shared(t *testing.T) (sender *apptest.Browser, id, link string) {
	sender = apptest.Start(t, app.Config{}).Browser()
	id = begin(sender)
	expectPage(t, sender.Post("/arena/matches/"+id+"/link", nil), http.StatusUnprocessableEntity, "Only a finished match")
	sit(t, sender, id).finish(firstWord)
	return sender, id, sender.Post("/arena/matches/"+id+"/link", nil).Path
}

func TestATakerHearsTheSendersAnswerOnlyAtTheReveal(t *testing.T) {
	sender, _, link := shared(t)
	taker := sender.Site.Browser()
	before := taker.Get(strings.ToLower(link) + ".")
	expectPage(t, before, http.StatusOK, `property="og:title" content="A friend scored 6. Can you beat it?"`)
	screen := taker.Post(link, nil)
	s := sit(t, taker, screen.Path)
	s.play(match.Move{Type: match.Submit, Text: "ideas"})
	for _, page := range []string{link + "?with=x", "/api/v1/me/export", "/api/v1/matches", "/api/v1" + strings.TrimPrefix(screen.Path, "/arena") + "/log"} {
		s.heard += taker.Get(page).Body
	}
	if strings.Contains(before.Body+screen.Body+s.heard, firstWord) {
		t.Error("the sender's word came before the reveal")
	}
	if s.play(match.Move{Type: match.Done}); s.latest.View.Round.Verdicts[1].Text != firstWord {
		t.Errorf("the reveal is %+v", s.latest.View.Round)
	}
	s.play(match.Move{Type: match.Resign})

	expectPage(t, taker.Post(link, nil), http.StatusOK, "Not this time", firstWord, "ideas")
	if got := standing(taker, firstDay); got.State != "finished" || got.Score != 5 {
		t.Errorf("the link was not the taker's one try at the day: %+v", got)
	}
	const note = "scored 5 to your 6"
	expectPage(t, sender.Get("/"), http.StatusOK, note)
	expectPage(t, sender.Get(link), http.StatusOK, firstWord, "ideas")
	if strings.Contains(sender.Get("/").Body, note) {
		t.Error("the note outlasts its reading")
	}
}

func TestAnyMatchCanBeTakenOnceByEachOfMany(t *testing.T) {
	sender, id, _ := shared(t)
	practice := sender.Post("/arena/matches/"+id+"/retry", nil).Path
	sit(t, sender, practice).finish("ideas")
	link := sender.Post(practice+"/link", nil).Path
	for _, word := range []string{"raised", "dress"} {
		taker := sender.Site.Browser()
		screen := taker.Post(link, nil).Path
		if again := taker.Post(link, nil).Path; again != screen {
			t.Errorf("a second press gave %s, want %s", again, screen)
		}
		sit(t, taker, screen).finish(word)
		expectPage(t, taker.Get(screen), http.StatusOK, "A friend", "Compare the games")
	}
	if rows := strings.Count(sender.Get(link).Body, "?with="); rows != 2 {
		t.Errorf("the table has %d takers, want 2", rows)
	}
}

func TestALinkThatHasGoneSaysSoAndOffersAGame(t *testing.T) {
	sender, id, link := shared(t)
	stranger, offer := sender.Site.Browser(), "Play today’s Daily Arena"
	expectPage(t, stranger.Get(link[:len(link)-1]), http.StatusNotFound, "mistyped", offer)
	expectPage(t, stranger.Post(link+"/withdraw", nil), http.StatusNotFound, offer)
	screen := stranger.Post(link, nil).Path
	expectPage(t, sender.Post(link+"/withdraw", nil), http.StatusOK, "Your link is withdrawn")
	expectPage(t, stranger.Get(link), http.StatusNotFound, "has withdrawn it", offer)
	expectPage(t, stranger.Get(screen), http.StatusOK, "arena-match")

	link = sender.Post("/arena/matches/"+id+"/link", nil).Path
	expectPage(t, stranger.Get(link), http.StatusOK, "Can you beat it?")
	sender.Post("/account/delete", url.Values{"sure": {"on"}})
	expectPage(t, stranger.Get(link), http.StatusNotFound, "may have left", offer)
}

func TestEachKindOfSharedLinkHasItsOwnPicture(t *testing.T) {
	sender, _, link := shared(t)
	pictures := map[string]bool{}
	for _, path := range []string{link, "/", "/arena", "/arena/daily", "/fives", "/cryptic", "/lobby/join"} {
		page := sender.Get(path)
		expectPage(t, page, http.StatusOK, "og:title", "og:description")
		address := regexp.MustCompile(`og:image" content="([^"]+)`).FindStringSubmatch(page.Body)[1]
		picture, err := png.DecodeConfig(strings.NewReader(sender.Get(strings.TrimPrefix(address, sender.Site.URL)).Body))
		if err != nil || picture.Width != 1200 || pictures[address] {
			t.Errorf("%s has the picture %s: %+v, %v", path, address, picture, err)
		}
		pictures[address] = true
	}
}
