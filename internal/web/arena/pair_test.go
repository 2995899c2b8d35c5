package arena_test

import (
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
)

func TestTwoAtOneScreenKeepTheirNamesInARematch(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	if got := b.Post("/arena/two", url.Values{"first": {"Ann"}, "second-name": {"ann"}}); got.Status != http.StatusUnprocessableEntity {
		t.Errorf("one name twice: %d", got.Status)
	}
	first := b.Post("/arena/two", url.Values{"first": {"Ann"}, "first-name": {"unused"}}).Path
	for _, screen := range []string{first, b.Post(first+"/rematch", nil).Path} {
		log := resign(t, b, screen)
		if names := strings.Join(log.Names, ","); !log.Shared() || names != "Ann,Player 2" && names != "Player 2,Ann" {
			t.Errorf("%s has %+v", screen, log.Header)
		}
	}
	if home := b.Get("/").Body; !strings.Contains(home, "Ann and Player 2") {
		t.Error("Home does not list the match")
	}
}

func TestARoundCanBeTriedAgainOnlyOnceItIsRevealed(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	screen := b.Post("/arena/practice", url.Values{"rounds": {"L"}, "timing": {"untimed"}}).Path
	seat := sit(t, b, screen)
	seat.ask(`{"type":"fill","round":1}`)
	if got := b.Post(screen+"/retry", url.Values{"round": {"1"}}); got.Status != http.StatusUnprocessableEntity {
		t.Errorf("before the reveal: %d", got.Status)
	}
	seat.ask(`{"type":"done","round":1}`)
	log := resign(t, b, screen)
	played, err := match.Restore(log.Setup, match.Kit{}, log.Events)
	if err != nil {
		t.Fatal(err)
	}
	want := []round.Deal{played.Revealed()[0].Deal()}
	again := b.Post(screen+"/retry", url.Values{"round": {"1"}}).Path
	for _, screen := range []string{again, b.Post(again+"/rematch", nil).Path, b.Post("/arena/practice", url.Values{"rounds": {"missed"}}).Path} {
		if got := resign(t, b, screen).Repeats; !reflect.DeepEqual(got, want) {
			t.Errorf("%s repeats %+v, want %+v", screen, got, want)
		}
	}
}
