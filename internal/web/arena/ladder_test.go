package arena_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/assets"
)

func TestHomesButtonMatchesANewcomerAndThenFollowsTheirAnswers(t *testing.T) {
	b := apptest.Start(t, app.Config{TestPace: 500}).Browser()
	screen := b.Post("/arena", url.Values{"format": {"quick"}}).Path
	s := sit(t, b, screen)
	for left := 0; s.view.Result == nil; s.read() {
		if round := s.view.Round.Number; s.view.Phase == match.Revealing && round > left {
			s.write(fmt.Sprintf(`{"type":"next","round":%d}`, round))
			left = round
		}
	}
	if first := download(t, b, screen).Contestants[match.Champion]; first.Level != "coin" {
		t.Errorf("%+v picks a newcomer's first rack", first)
	}
	if next := resign(t, b, b.Post("/arena", nil).Path); !slices.Contains(next.Contestants, play.Contestant{Level: cpu.Levels[0].Name}) {
		t.Errorf("someone who offered nothing meets %+v", next.Contestants)
	}
}

func TestAChallengeFromTheLadderCanCountAndLeavesTheUsualOpponent(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	resign(t, b, b.Post("/arena", url.Values{"level": {"hard"}, "format": {"custom"}, "order": {"L"}}).Path)
	log := resign(t, b, b.Post("/arena/ladder", url.Values{"level": {"teapot"}}).Path)
	if log.Rules.Order != match.Quick || !slices.Contains(log.Contestants, play.Contestant{Level: "teapot"}) {
		t.Errorf("got %+v", log.Setup)
	}
	if !strings.Contains(b.Get("/").Body, "against Hard") {
		t.Error("Home has another opponent")
	}
}

func TestAnUnknownRungIsNamedAndAGameIsOffered(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for _, path := range []string{"/arena", "/arena/ladder"} {
		for _, level := range []string{"<kettle>", match.Companion, match.Recorded} {
			page := b.Post(path, url.Values{"level": {level}})
			if page.Status != http.StatusUnprocessableEntity || !strings.Contains(page.Body, strings.Trim(level, "<>")) ||
				strings.Contains(page.Body, "<kettle>") || !strings.Contains(page.Body, `value="match-me" checked`) {
				t.Errorf("%s at %s gives %d", level, path, page.Status)
			}
		}
	}
}

func TestEveryRungHasANameAFaceAndRemarks(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	ladder, faces := b.Get("/arena/ladder").Body, b.Get(assets.Path("faces.svg")).Body
	for _, l := range cpu.Levels {
		screen := b.Post("/arena/ladder", url.Values{"level": {l.Name}}).Body
		if strings.Contains(ladder, "level."+l.Name) || !strings.Contains(faces, `id="`+l.Name+`"`) ||
			!strings.Contains(screen, "rung."+l.Name+".won") || !strings.Contains(screen, "rung."+l.Name+".lost") {
			t.Errorf("%s lacks one", l.Name)
		}
	}
}
