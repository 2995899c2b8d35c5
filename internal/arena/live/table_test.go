package live_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
)

func TestAWholeMatchAgainstTheComputerIsPlayedAndLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Standard, match.Contestant{Player: "p1"}, match.Contestant{Level: "hard"})
		p := s.join("p1")
		for start := time.Now(); p.view.Result == nil; p.listen() {
			if p.cut || time.Since(start) > time.Hour {
				t.Fatalf("the match stuck at %+v", p.view)
			}
			if p.view.Phase == match.Revealing {
				p.play(match.Move{Type: match.Next})
			} else if p.view.Round.Best != nil || p.view.Round.Verdicts[p.view.Seat.Other()] != nil {
				t.Fatalf("a secret was shown before the reveal: %+v", p.view.Round)
			}
			time.Sleep(time.Second)
		}
		want := match.Result{Winner: p.view.Seat.Other(), Ending: match.PlayedOut}
		if *p.view.Result != want || len(p.view.Played) != 15 || p.view.Scores[p.view.Seat] != 0 {
			t.Errorf("ended %+v after %d rounds at %v", p.view.Result, len(p.view.Played), p.view.Scores)
		}
		log, _ := s.store.MatchLog(t.Context(), s.id)
		replayed, err := match.Restore(log.Setup, match.Kit{}, log.Events)
		if err != nil || replayed.Scores() != p.view.Scores {
			t.Errorf("the log does not replay to %v: %v", p.view.Scores, err)
		}
	})
}

func TestNothingIsHeardOfASubmissionUntilItIsDurable(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		s.store.setFault(func() error { time.Sleep(time.Second); return nil })
		if answer := p.try(submit("tea")); answer.Type != "" || p.submitted() != "" {
			s.Fatalf("heard %+v while the write was going on", p.last)
		}
		time.Sleep(time.Second)
		if p.listen(); p.last.Type != api.Ack || p.submitted() != "tea" {
			s.Errorf("heard %+v and submission %q after the write", p.last, p.submitted())
		}
	})
}

func TestAFaultAcknowledgesNothingAndTheNextJoinRestoresTheMatch(t *testing.T) {
	for name, fault := range map[string]func() error{
		"error": func() error { return errors.New("disk full") },
		"panic": func() error { panic("a bug") },
	} {
		t.Run(name, func(t *testing.T) {
			midRound(t, func(s *stage, p *player) {
				s.store.setFault(fault)
				p.Send(api.Request{Move: match.Move{Type: match.Submit, Round: 1, Text: "tea"}})
				for u := range p.Updates() {
					s.Errorf("heard %+v", u)
				}
				s.store.setFault(nil)
				back := s.join("p1")
				back.play(match.Move{Type: match.Resume})
				if back.view.Round.Rack != p.view.Round.Rack || back.submitted() != "" {
					s.Errorf("restored as %+v", back.view)
				}
				back.play(submit("tea"))
			})
		})
	}
}

func TestMovesCountUntilATenthOfASecondAfterTheClock(t *testing.T) {
	for after, counts := range map[time.Duration]bool{30_099 * time.Millisecond: true, 30_101 * time.Millisecond: false} {
		midRound(t, func(s *stage, p *player) {
			time.Sleep(after)
			answer := p.try(submit("tea"))
			time.Sleep(time.Millisecond)
			p.listen()
			if (answer.Type == api.Ack) != counts || (p.view.Round.Verdicts[0] != nil) != counts || p.view.Phase != match.Revealing {
				s.Errorf("after %v: %s, and then %+v in phase %s", after, answer.Type, p.view.Round, p.view.Phase)
			}
		})
	}
}

func TestAMoveIsJudgedByWhenItArrivedNotWhenItWasReached(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		time.Sleep(29 * time.Second)
		s.store.setFault(func() error { time.Sleep(5 * time.Second); return nil })
		p.try(submit("tea"))
		s.store.setFault(nil)
		time.Sleep(1100 * time.Millisecond)
		p.try(match.Move{Type: match.Edit})
		p.try(submit("team"))
		time.Sleep(5 * time.Second)
		if p.listen(); p.view.Round.Verdicts[0] == nil || p.view.Round.Verdicts[0].Text != "team" {
			s.Errorf("a word sent at 30.100 s behind a slow write was not judged: %+v", p.view.Round.Verdicts[0])
		}
	})
}

func TestACrashKeepsTheTilesAndSubmissionAndAtLeastTenSeconds(t *testing.T) {
	for played, left := range map[time.Duration]match.Millis{5 * time.Second: 25_000, 28 * time.Second: 10_000} {
		midRound(t, func(s *stage, p *player) {
			time.Sleep(played)
			p.play(submit("tea"))
			back := openHall(s.T, s.store.crashed(s.id), s.id).join("p1")
			if back.view.Paused != match.Away {
				s.Fatalf("restored unpaused: %+v", back.view)
			}
			back.play(match.Move{Type: match.Resume})
			if back.view.Round.Rack != p.view.Round.Rack || back.submitted() != "tea" || back.left() != left {
				s.Errorf("restored with rack %q, word %q and %d ms", back.view.Round.Rack, back.submitted(), back.left())
			}
		})
	}
}

func TestClosingTheHallPausesItsMatchesAndEndsEveryLine(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		time.Sleep(15 * time.Second)
		p.play(draft("tea"))
		s.close()
		for range 200 {
			p.Send(api.Request{}) // must not block, though nobody is reading
		}
		if p.leave(); !p.cut {
			s.Error("the line is still open")
		}
		if _, err := s.hall.Join(s.Context(), s.id, "p1"); err == nil {
			s.Error("joined a closed hall")
		}
		back := openHall(s.T, s.store, s.id).join("p1")
		if back.play(match.Move{Type: match.Resume}); back.draft() != "tea" || back.left() != 15_000 {
			s.Errorf("resumed with draft %q and %d ms", back.draft(), back.left())
		}
	})
}
