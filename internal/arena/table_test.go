package arena_test

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
)

func TestAWholeMatchAgainstTheComputerIsPlayedAndLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage(t, match.Standard, play.Contestant{Player: "p1"}, play.Contestant{Level: "hard"})
		p := s.join("p1")
		for start := time.Now(); p.View.Result == nil; p.Listen() {
			if p.Cut || time.Since(start) > time.Hour {
				t.Fatalf("the match stuck at %+v", p.View)
			}
			if p.View.Phase == match.Revealing {
				p.play(match.Move{Type: match.Next})
			} else if p.View.Round.Best != nil || p.View.Round.Verdicts[p.View.Seat.Other()] != nil {
				t.Fatalf("a secret was shown before the reveal: %+v", p.View.Round)
			}
			time.Sleep(time.Second)
		}
		want := play.Outcome{Winner: p.View.Seat.Other(), Ending: play.PlayedOut}
		if *p.View.Result != want || len(p.View.Played) != 15 || p.View.Scores[p.View.Seat] != 0 {
			t.Errorf("ended %+v after %d rounds at %v", p.View.Result, len(p.View.Played), p.View.Scores)
		}
		log := s.log()
		replayed, err := match.Restore(log.Setup, match.Kit{}, log.Events)
		if err != nil || !slices.Equal(replayed.Scores(), p.View.Scores) {
			t.Errorf("the log does not replay to %v: %v", p.View.Scores, err)
		}
	})
}

func TestNothingIsHeardOfASubmissionUntilItIsDurable(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		s.store.SetFault(func() error { time.Sleep(time.Second); return nil })
		if answer := p.try(submit("tea")); answer.Type != "" || p.submitted() != "" {
			s.Fatalf("heard %+v while the write was going on", p.Last)
		}
		time.Sleep(time.Second)
		if p.Listen(); p.Last.Type != live.Ack || p.submitted() != "tea" {
			s.Errorf("heard %+v and submission %q after the write", p.Last, p.submitted())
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
				s.store.SetFault(fault)
				p.Send(playtest.Request(match.Move{Type: match.Submit, Round: 1, Text: "tea"}))
				for u := range p.Updates {
					s.Errorf("heard %+v", u)
				}
				s.store.SetFault(nil)
				back := s.join("p1")
				back.play(match.Move{Type: match.Resume})
				if back.View.Round.Rack != p.View.Round.Rack || back.submitted() != "" {
					s.Errorf("restored as %+v", back.View)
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
			p.Listen()
			if (answer.Type == live.Ack) != counts || (p.View.Round.Verdicts[0] != nil) != counts || p.View.Phase != match.Revealing {
				s.Errorf("after %v: %s, and then %+v in phase %s", after, answer.Type, p.View.Round, p.View.Phase)
			}
		})
	}
}

func TestAMoveIsJudgedByWhenItArrivedNotWhenItWasReached(t *testing.T) {
	midRound(t, func(s *stage, p *player) {
		time.Sleep(29 * time.Second)
		s.store.SetFault(func() error { time.Sleep(5 * time.Second); return nil })
		p.try(submit("tea"))
		s.store.SetFault(nil)
		time.Sleep(1100 * time.Millisecond)
		p.try(match.Move{Type: match.Edit})
		p.try(submit("team"))
		time.Sleep(5 * time.Second)
		if p.Listen(); p.View.Round.Verdicts[0] == nil || p.View.Round.Verdicts[0].Text != "team" {
			s.Errorf("a word sent at 30.100 s behind a slow write was not judged: %+v", p.View.Round.Verdicts[0])
		}
	})
}

func TestACrashKeepsTheTilesAndSubmissionAndAtLeastTenSeconds(t *testing.T) {
	for played, left := range map[time.Duration]play.Millis{5 * time.Second: 25_000, 28 * time.Second: 10_000} {
		midRound(t, func(s *stage, p *player) {
			time.Sleep(played)
			p.play(submit("tea"))
			back := openHall(s.T, s.store.Crashed(), s.id).join("p1")
			if back.View.Paused != match.Away {
				s.Fatalf("restored unpaused: %+v", back.View)
			}
			back.play(match.Move{Type: match.Resume})
			if back.View.Round.Rack != p.View.Round.Rack || back.submitted() != "tea" || back.left() != left {
				s.Errorf("restored with rack %q, word %q and %d ms", back.View.Round.Rack, back.submitted(), back.left())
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
			p.Send(live.Request{}) // must not block, though nobody is reading
		}
		if p.Leave(); !p.Cut {
			s.Error("the line is still open")
		}
		if _, err := s.hall.Join(s.Context(), live.Ticket{Match: s.id, Player: "p1"}); err == nil {
			s.Error("joined a closed hall")
		}
		back := openHall(s.T, s.store, s.id).join("p1")
		if back.play(match.Move{Type: match.Resume}); back.draft() != "tea" || back.left() != 15_000 {
			s.Errorf("resumed with draft %q and %d ms", back.draft(), back.left())
		}
	})
}
