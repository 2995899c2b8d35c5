package arena_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/playtest"
)

func TestAPanicIsReportedWithItsMatchAndStack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, play.Contestant{Player: "p1"})
		reports := make(chan string, 1)
		s.hall.Panicked = func(id, detail string) { reports <- id + " " + detail }
		p := s.join("p1")
		s.store.SetFault(func() error { panic("a bug") })
		p.Send(playtest.Request(match.Move{Type: match.Fill, Round: 1}))
		if got := <-reports; !strings.HasPrefix(got, s.id+" panic: a bug") || !strings.Contains(got, "table.go") {
			t.Errorf("reported %s", got)
		}
	})
}
