package live_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
)

func TestAPanicIsReportedWithItsMatchAndStack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, match.Contestant{Player: "p1"})
		reports := make(chan string, 1)
		s.hall.Panicked = func(id, detail string) { reports <- id + " " + detail }
		p := s.join("p1")
		s.store.setFault(func() error { panic("a bug") })
		p.Send(api.Request{Move: match.Move{Type: match.Fill, Round: 1}})
		if got := <-reports; !strings.HasPrefix(got, s.id+" panic: a bug") || !strings.Contains(got, "table.go") {
			t.Errorf("reported %s", got)
		}
	})
}
