package arena_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/playtest"
	"github.com/wordhall/wordhall/internal/social"
)

func newPair(t *testing.T, rated bool) *stage {
	s := openHall(t, &playtest.Store{}, "")
	options := match.Rules{Order: match.Standard, Clock: match.FirstTile, Spelling: lexicon.UK, Rated: rated}
	var err error
	if s.id, err = arena.CreateLike(t.Context(), s.store, match.Setup{Rules: options, Contestants: play.Contestants{{Player: "p1"}, {Player: "p2"}}}); err != nil {
		t.Fatal(err)
	}
	return s
}

// betweenPeople runs a test on a match whose first rack has just been dealt. The Champion comes first.
func betweenPeople(t *testing.T, rated bool, test func(s *stage, champion, challenger *player)) {
	synctest.Test(t, func(t *testing.T) {
		s := newPair(t, rated)
		a, b := s.join("p1"), s.join("p2")
		if a.Listen(); a.View.Seat != match.Champion {
			a, b = b, a
		}
		a.play(match.Move{Type: match.Fill})
		b.Listen()
		test(s, a, b)
	})
}

// watch lets time pass, reading as it goes so that the player is not cut off as slow.
func (p *player) watch(length time.Duration) {
	for ; length > 0; length -= time.Second {
		time.Sleep(min(length, time.Second))
		p.Listen()
	}
}

func (s *stage) rejoin(p *player) *player {
	log := s.log()
	return s.join(log.Contestants[p.View.Seat].Player)
}

func expectResult(p *player, want play.Outcome) {
	p.t.Helper()
	if got := p.View.Result; got == nil || *got != want {
		p.t.Fatalf("the result is %+v, want %+v", got, want)
	}
}

func TestAMinuteOfflineForfeitsARatedMatchEvenAcrossRounds(t *testing.T) {
	betweenPeople(t, true, func(_ *stage, stayer, leaver *player) {
		leaver.Leave()
		if stayer.watch(59 * time.Second); stayer.View.Result != nil || stayer.View.Round.Number != 2 {
			t.Fatalf("after 59 s: round %d, result %+v", stayer.View.Round.Number, stayer.View.Result)
		}
		stayer.watch(time.Second)
		expectResult(stayer, play.Outcome{Winner: match.Champion, Ending: play.Forfeited})
	})
}

func TestComingBackInTimeClearsTheAbsence(t *testing.T) {
	betweenPeople(t, true, func(s *stage, stayer, leaver *player) {
		leaver.Leave()
		stayer.watch(55 * time.Second)
		s.rejoin(leaver)
		if stayer.watch(20 * time.Second); stayer.View.Result != nil || stayer.View.Desks[match.Challenger].Forfeit != nil {
			t.Fatalf("result %+v, desks %+v", stayer.View.Result, stayer.View.Desks)
		}
	})
}

func TestWhenBothLeaveTheFirstToGoForfeits(t *testing.T) {
	for _, rated := range []bool{true, false} {
		betweenPeople(t, rated, func(s *stage, first, second *player) {
			first.Leave()
			second.watch(time.Second)
			second.Leave()
			time.Sleep(2 * time.Minute)
			expectResult(s.rejoin(first), play.Outcome{Winner: match.Challenger, Ending: play.Forfeited})
		})
	}
}

func TestAnUnratedWinCanBeClaimedAfterAMinuteAndNotBefore(t *testing.T) {
	betweenPeople(t, false, func(_ *stage, stayer, leaver *player) {
		leaver.Leave()
		stayer.watch(59 * time.Second)
		if answer := stayer.try(match.Move{Type: match.Claim}); answer.Type != live.Refused {
			t.Fatalf("an early claim was answered with %+v", answer)
		}
		if stayer.watch(30 * time.Second); stayer.View.Result != nil {
			t.Fatalf("the match ended by itself: %+v", stayer.View.Result)
		}
		stayer.play(match.Move{Type: match.Claim})
		expectResult(stayer, play.Outcome{Winner: match.Champion, Ending: play.Forfeited})
	})
}

func TestFifteenSecondsOfflineAtTheCloseLosesADraftButNeverASubmission(t *testing.T) {
	for _, c := range []struct {
		move   match.Move
		leaves time.Duration
		stands bool
	}{{draft("zz"), 16 * time.Second, true}, {draft("zz"), 15 * time.Second, false}, {submit("zz"), 0, true}} {
		betweenPeople(t, true, func(_ *stage, stayer, leaver *player) {
			leaver.play(c.move)
			stayer.watch(c.leaves)
			leaver.Leave()
			stayer.watch(31*time.Second - c.leaves)
			if verdict := stayer.View.Round.Verdicts[match.Challenger]; stayer.View.Phase != match.Revealing || (verdict != nil) != c.stands {
				t.Errorf("%s, then away from %s: phase %s, verdict %+v", c.move.Type, c.leaves, stayer.View.Phase, verdict)
			}
		})
	}
}

func TestAMatchAbandonedBeforeItsFirstTileIsVoid(t *testing.T) {
	void := play.Outcome{Winner: play.Nobody, Ending: play.Void}
	synctest.Test(t, func(t *testing.T) {
		alone := newPair(t, true).join("p1")
		alone.watch(time.Minute)
		expectResult(alone, void)

		s := newPair(t, true)
		a, _ := s.join("p1"), s.join("p2")
		a.play(match.Move{Type: match.Resign})
		expectResult(a, void)
	})
}

// crash stops the server with no chance to write, and starts another on the same store.
func (s *stage) crash() *stage {
	next := openHall(s.T, s.store.Crashed(), s.id)
	s.close()
	if err := next.hall.Recover(s.Context()); err != nil {
		s.Fatal(err)
	}
	return next
}

func TestAfterACrashTheRoundWaitsForBothAndHasTenSecondsLeft(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, b *player) {
		a.watch(27 * time.Second)
		a.play(submit("zz"))
		rack := a.View.Round.Rack
		s = s.crash()
		time.Sleep(2 * time.Minute)
		a = s.rejoin(a)
		if a.watch(10 * time.Second); a.View.Paused != match.Fault || a.try(match.Move{Type: match.Resume}).Type != live.Refused {
			t.Fatalf("with one player back, paused is %q", a.View.Paused)
		}
		s.rejoin(b)
		if a.Listen(); a.View.Round.Rack != rack || a.submitted() != "zz" || a.left() != 10_000 {
			t.Fatalf("resumed with rack %q, word %q and %d ms", a.View.Round.Rack, a.submitted(), a.left())
		}
	})
}

func TestAfterACrashAbsenceCountsOnlyFromWhenPlayGoesOn(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, _ *player) {
		a = s.crash().rejoin(a)
		if a.watch(74 * time.Second); a.View.Result != nil {
			t.Fatalf("ended early: %+v", a.View.Result)
		}
		a.watch(time.Second)
		expectResult(a, play.Outcome{Winner: match.Champion, Ending: play.Forfeited})
	})
}

func TestACrashThatNobodyComesBackFromCountsAgainstNobody(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, _ *player) {
		s = s.crash()
		time.Sleep(6 * time.Minute)
		expectResult(s.rejoin(a), play.Outcome{Winner: play.Nobody, Ending: play.Void})
	})
}

func TestChatIsRelayedLimitedAndKeptOnlyInAReport(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, b *player) {
		refusal := func(kind match.MoveType, text string) string {
			a.try(match.Move{Type: kind, Text: text})
			if last := a.Answers[len(a.Answers)-1]; last.Reason != nil {
				return last.Reason.Code
			}
			return ""
		}
		for _, c := range []struct {
			kind       match.MoveType
			text, want string
		}{
			{live.Chat, " ", "chat.empty"}, {live.Chat, strings.Repeat("é", 281), "chat.long"}, {live.Emote, "rude", "chat.emote"},
			{live.Chat, "I had 455\nby the canal", ""}, {live.Emote, "luck", ""}, {live.Chat, "3", ""}, {live.Chat, "4", ""}, {live.Chat, "5", ""},
			{live.Chat, "6", "chat.rate"},
		} {
			if got := refusal(c.kind, c.text); got != c.want {
				t.Errorf("%s %.20q: refusal %q, want %q", c.kind, c.text, got, c.want)
			}
		}
		if b = s.rejoin(b); len(b.Last.Chat) != 5 || b.Last.Chat[0].Text != "I had 455 by the canal" || b.Last.Chat[1].Emote != "luck" {
			t.Fatalf("the transcript is %+v", b.Last)
		}
		b.play(match.Move{Type: live.Complain, Text: "abuse"})
		if got := s.store.Reports; len(got) != 1 || got[0].Chat[2] != (social.Quote{From: "reported", Text: "3"}) {
			t.Fatalf("the reports are %+v", got)
		}
	})
}

func TestABlockSilencesChatAtOnceAndItStaysReportableForTenMinutes(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, b *player) {
		s.store.AllBlocked = true
		a.try(match.Move{Type: live.Chat, Text: "rude"})
		if b.Listen(); len(b.Last.Chat) > 0 || len(s.rejoin(b).Last.Chat) > 0 {
			t.Fatal("a blocked player was heard")
		}
		a.play(match.Move{Type: match.Resign})
		a.Leave()
		s.rejoin(b).Leave()
		log := s.log()
		quoted := func(player string) []social.Quote {
			quotes, _ := s.hall.Chat(s.Context(), s.id, player)
			return quotes
		}
		reporter := log.Contestants[b.View.Seat].Player
		time.Sleep(10 * time.Minute)
		if got := quoted(reporter); len(got) != 1 || got[0] != (social.Quote{From: "reported", Text: "rude"}) || len(quoted("stranger")) > 0 {
			t.Errorf("after ten minutes the lines are %+v", got)
		}
		if time.Sleep(time.Minute); len(quoted(reporter)) > 0 {
			t.Error("the lines are kept for good")
		}
	})
}

func TestAMatchThatNobodyOpensIsVoid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newPair(t, true)
		s.hall.Attend(30 * time.Second)
		time.Sleep(2 * time.Minute)
		expectResult(s.join("p1"), play.Outcome{Winner: play.Nobody, Ending: play.Void})
	})
}
