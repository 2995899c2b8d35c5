package arena_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
)

func TestAQuickReturnPlaysOnWithTheDraftAndTheSameClock(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		time.Sleep(4 * time.Second)
		p.play(draft("tea"))
		p.Leave()
		time.Sleep(9 * time.Second)
		if back := s.join("p1"); back.View.Paused != "" || back.draft() != "tea" || back.left() != 26_000 {
			s.Errorf("came back to pause %q, draft %q and %d ms", back.View.Paused, back.draft(), back.left())
		}
	})
}

func TestALateReturnStaysPausedWithTheTilesHidden(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		p.play(draft("tea"))
		p.Leave()
		time.Sleep(time.Hour)
		back := s.join("p1")
		if back.View.Paused != match.Away || back.Last.Pace != 0 || back.View.Round.Rack != "" {
			s.Fatalf("came back to %+v", back.View)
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
		p.Leave()
		if back := s.join("p1"); back.View.Paused != match.Asked {
			s.Errorf("came back to pause %q", back.View.Paused)
		}
	})
}

func TestASecondLineReplacesTheFirst(t *testing.T) {
	midRound(t, func(s *stage, first *player) {
		second := s.join("p1")
		if first.Listen(); first.Last.Type != live.Replaced || !first.Cut {
			s.Errorf("the first line last heard %+v", first.Last)
		}
		first.try(submit("old"))
		first.Leave()
		if second.Listen(); second.View.Paused != "" || second.submitted() != "" {
			s.Errorf("the first line still moves the match: %+v", second.View)
		}
		second.play(submit("new"))
	})
}

func TestASlowReaderIsCutAndKeepsNobodyWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, play.Contestant{Player: "p1"}, play.Contestant{Player: "p2"})
		quick, slow := s.join("p1"), s.join("p2")
		if quick.Listen(); quick.View.Round.Chooser != quick.View.Seat {
			quick, slow = slow, quick
		}
		quick.play(match.Move{Type: match.Fill})
		for range 50 {
			quick.play(submit("tea"))
			quick.play(match.Move{Type: match.Edit})
		}
		if slow.Listen(); !slow.Cut || quick.View.Paused != "" {
			t.Errorf("slow reader cut: %t; match paused: %q", slow.Cut, quick.View.Paused)
		}
	})
}

func TestAMoveFromALineCutWhileItWaitedIsDropped(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		// The backlog is left with no room for the reveal, which falls due during a slow write.
		for range live.Backlog - 2 {
			p.Send(playtest.Request(match.Move{Type: live.Ping}))
		}
		s.store.SetFault(func() error { time.Sleep(time.Minute); return nil })
		p.Send(playtest.Request(match.Move{Type: match.Submit, Round: 1, Text: "tea"}))
		time.Sleep(31 * time.Second)
		s.store.SetFault(nil)
		p.Send(playtest.Request(match.Move{Type: match.Resume}))
		time.Sleep(30 * time.Second)
		log := s.log()
		if m, err := match.Restore(log.Setup, match.Kit{}, log.Events); err != nil || m.Paused() != match.Away {
			s.Errorf("the match runs on with nobody there: %v", err)
		}
	})
}

func TestAMatchWaitsForBothItsPeople(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, play.Contestant{Player: "p1"}, play.Contestant{Player: "p2"})
		first := s.join("p1")
		time.Sleep(5 * time.Second)
		if first.Listen(); first.View.Phase != match.Waiting {
			t.Fatalf("began alone, in phase %s", first.View.Phase)
		}
		s.join("p2")
		if first.Listen(); first.View.Phase != match.Picking {
			t.Errorf("phase %s with both seated", first.View.Phase)
		}
	})
}

func TestAStrangerCannotJoin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Quick, play.Contestant{Player: "p1"}, play.Contestant{Level: "easy"})
		for _, try := range [][2]string{{s.id, "p2"}, {s.id, ""}, {"unknown", "p1"}} {
			if _, err := s.hall.Join(t.Context(), live.Ticket{Match: try[0], Player: try[1]}); !errors.Is(err, play.ErrNoMatch) {
				t.Errorf("Join(%q) = %v", try, err)
			}
		}
		if log := s.log(); len(log.Events) > 0 {
			t.Errorf("a stranger started the match: %+v", log.Events)
		}
	})
}
