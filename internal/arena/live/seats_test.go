package live_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
)

func TestAQuickReturnPlaysOnWithTheDraftAndTheSameClock(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		time.Sleep(4 * time.Second)
		p.play(draft("tea"))
		p.leave()
		time.Sleep(9 * time.Second)
		if back := s.join("p1"); back.view.Paused != "" || back.draft() != "tea" || back.left() != 26_000 {
			s.Errorf("came back to pause %q, draft %q and %d ms", back.view.Paused, back.draft(), back.left())
		}
	})
}

func TestALateReturnStaysPausedWithTheTilesHidden(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		p.play(draft("tea"))
		p.leave()
		time.Sleep(time.Hour)
		back := s.join("p1")
		if back.view.Paused != match.Away || back.last.Pace != 0 || back.view.Round.Rack != "" {
			s.Fatalf("came back to %+v", back.view)
		}
		time.Sleep(time.Hour)
		if back.play(match.Move{Type: match.Resume}); back.draft() != "tea" || back.left() != 30_000 {
			s.Errorf("resumed with draft %q and %d ms", back.draft(), back.left())
		}
	})
}

func TestAPauseThatWasAskedForOutlastsAReload(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		p.play(match.Move{Type: match.Hold})
		p.leave()
		if back := s.join("p1"); back.view.Paused != match.Asked {
			s.Errorf("came back to pause %q", back.view.Paused)
		}
	})
}

func TestASecondLineReplacesTheFirst(t *testing.T) {
	midRound(t, func(s *stage, first *player) {
		second := s.join("p1")
		if first.listen(); first.last.Type != api.Replaced || !first.cut {
			s.Errorf("the first line last heard %+v", first.last)
		}
		first.try(submit("old"))
		first.leave()
		if second.listen(); second.view.Paused != "" || second.submitted() != "" {
			s.Errorf("the first line still moves the match: %+v", second.view)
		}
		second.play(submit("new"))
	})
}

func TestASlowReaderIsCutAndKeepsNobodyWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, match.Contestant{Player: "p1"}, match.Contestant{Player: "p2"})
		quick, slow := s.join("p1"), s.join("p2")
		if quick.listen(); quick.view.Round.Chooser != quick.view.Seat {
			quick, slow = slow, quick
		}
		quick.play(match.Move{Type: match.Fill})
		for range 50 {
			quick.play(submit("tea"))
			quick.play(match.Move{Type: match.Edit})
		}
		if slow.listen(); !slow.cut || quick.view.Paused != "" {
			t.Errorf("slow reader cut: %t; match paused: %q", slow.cut, quick.view.Paused)
		}
	})
}

func TestAMoveFromALineCutWhileItWaitedIsDropped(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		// The backlog is left with no room for the reveal, which falls due during a slow write.
		for range cap(p.Updates()) - 2 {
			p.Send(api.Request{Move: match.Move{Type: api.Ping}})
		}
		s.store.setFault(func() error { time.Sleep(time.Minute); return nil })
		p.Send(api.Request{Move: match.Move{Type: match.Submit, Round: 1, Text: "tea"}})
		time.Sleep(31 * time.Second)
		s.store.setFault(nil)
		p.Send(api.Request{Move: match.Move{Type: match.Resume}})
		time.Sleep(30 * time.Second)
		log, _ := s.store.MatchLog(s.Context(), s.id)
		if m, err := match.Restore(log.Setup, match.Kit{}, log.Events); err != nil || m.Paused() != match.Away {
			s.Errorf("the match runs on with nobody there: %v", err)
		}
	})
}

func TestAMatchWaitsForBothItsPeople(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, match.Contestant{Player: "p1"}, match.Contestant{Player: "p2"})
		first := s.join("p1")
		time.Sleep(5 * time.Second)
		if first.listen(); first.view.Phase != match.Waiting {
			t.Fatalf("began alone, in phase %s", first.view.Phase)
		}
		s.join("p2")
		if first.listen(); first.view.Phase != match.Picking {
			t.Errorf("phase %s with both seated", first.view.Phase)
		}
	})
}

func TestAStrangerCannotJoin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, match.Contestant{Player: "p1"}, match.Contestant{Level: "easy"})
		for _, try := range [][2]string{{s.id, "p2"}, {s.id, ""}, {"unknown", "p1"}} {
			if _, err := s.hall.Join(t.Context(), try[0], try[1]); !errors.Is(err, live.ErrNoMatch) {
				t.Errorf("Join(%q) = %v", try, err)
			}
		}
		if log, _ := s.store.MatchLog(t.Context(), s.id); len(log.Events) > 0 {
			t.Errorf("a stranger started the match: %+v", log.Events)
		}
	})
}
