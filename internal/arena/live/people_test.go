package live_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func newPair(t *testing.T, rated bool) *stage {
	s := openHall(t, &memory{logs: map[string]match.Log{}}, "")
	options := match.Options{Order: match.Standard, Clock: match.FirstTile, Spelling: lexicon.UK, Rated: rated}
	var err error
	if s.id, err = live.Create(t.Context(), s.store, options, match.Contestant{Player: "p1"}, match.Contestant{Player: "p2"}); err != nil {
		t.Fatal(err)
	}
	return s
}

// betweenPeople runs a test on a match whose first rack has just been dealt. The Champion comes first.
func betweenPeople(t *testing.T, rated bool, test func(s *stage, champion, challenger *player)) {
	synctest.Test(t, func(t *testing.T) {
		s := newPair(t, rated)
		a, b := s.join("p1"), s.join("p2")
		if a.listen(); a.view.Seat != match.Champion {
			a, b = b, a
		}
		a.play(match.Move{Type: match.Fill})
		b.listen()
		test(s, a, b)
	})
}

// watch lets time pass, reading as it goes so that the player is not cut off as slow.
func (p *player) watch(length time.Duration) {
	for ; length > 0; length -= time.Second {
		time.Sleep(min(length, time.Second))
		p.listen()
	}
}

func (s *stage) rejoin(p *player) *player {
	log, _ := s.store.MatchLog(s.Context(), s.id)
	return s.join(log.Contestants[p.view.Seat].Player)
}

func expectResult(p *player, want match.Result) {
	p.t.Helper()
	if got := p.view.Result; got == nil || *got != want {
		p.t.Fatalf("the result is %+v, want %+v", got, want)
	}
}

func TestAMinuteOfflineForfeitsARatedMatchEvenAcrossRounds(t *testing.T) {
	betweenPeople(t, true, func(_ *stage, stayer, leaver *player) {
		leaver.leave()
		if stayer.watch(59 * time.Second); stayer.view.Result != nil || stayer.view.Round.Number != 2 {
			t.Fatalf("after 59 s: round %d, result %+v", stayer.view.Round.Number, stayer.view.Result)
		}
		stayer.watch(time.Second)
		expectResult(stayer, match.Result{Winner: match.Champion, Ending: match.Forfeited})
	})
}

func TestComingBackInTimeClearsTheAbsence(t *testing.T) {
	betweenPeople(t, true, func(s *stage, stayer, leaver *player) {
		leaver.leave()
		stayer.watch(55 * time.Second)
		s.rejoin(leaver)
		if stayer.watch(20 * time.Second); stayer.view.Result != nil || stayer.view.Desks[match.Challenger].Forfeit != nil {
			t.Fatalf("result %+v, desks %+v", stayer.view.Result, stayer.view.Desks)
		}
	})
}

func TestWhenBothLeaveTheFirstToGoForfeits(t *testing.T) {
	for _, rated := range []bool{true, false} {
		betweenPeople(t, rated, func(s *stage, first, second *player) {
			first.leave()
			second.watch(time.Second)
			second.leave()
			time.Sleep(2 * time.Minute)
			expectResult(s.rejoin(first), match.Result{Winner: match.Challenger, Ending: match.Forfeited})
		})
	}
}

func TestAnUnratedWinCanBeClaimedAfterAMinuteAndNotBefore(t *testing.T) {
	betweenPeople(t, false, func(_ *stage, stayer, leaver *player) {
		leaver.leave()
		stayer.watch(59 * time.Second)
		if answer := stayer.try(match.Move{Type: match.Claim}); answer.Type != api.Refused {
			t.Fatalf("an early claim was answered with %+v", answer)
		}
		if stayer.watch(30 * time.Second); stayer.view.Result != nil {
			t.Fatalf("the match ended by itself: %+v", stayer.view.Result)
		}
		stayer.play(match.Move{Type: match.Claim})
		expectResult(stayer, match.Result{Winner: match.Champion, Ending: match.Forfeited})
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
			leaver.leave()
			stayer.watch(31*time.Second - c.leaves)
			if verdict := stayer.view.Round.Verdicts[match.Challenger]; stayer.view.Phase != match.Revealing || (verdict != nil) != c.stands {
				t.Errorf("%s, then away from %s: phase %s, verdict %+v", c.move.Type, c.leaves, stayer.view.Phase, verdict)
			}
		})
	}
}

func TestAMatchAbandonedBeforeItsFirstTileIsVoid(t *testing.T) {
	void := match.Result{Winner: match.Nobody, Ending: match.Void}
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
	next := openHall(s.T, s.store.crashed(s.id), s.id)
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
		rack := a.view.Round.Rack
		s = s.crash()
		time.Sleep(2 * time.Minute)
		a = s.rejoin(a)
		if a.watch(10 * time.Second); a.view.Paused != match.Fault || a.try(match.Move{Type: match.Resume}).Type != api.Refused {
			t.Fatalf("with one player back, paused is %q", a.view.Paused)
		}
		s.rejoin(b)
		if a.listen(); a.view.Round.Rack != rack || a.submitted() != "zz" || a.left() != 10_000 {
			t.Fatalf("resumed with rack %q, word %q and %d ms", a.view.Round.Rack, a.submitted(), a.left())
		}
	})
}

func TestAfterACrashAbsenceCountsOnlyFromWhenPlayGoesOn(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, _ *player) {
		a = s.crash().rejoin(a)
		if a.watch(74 * time.Second); a.view.Result != nil {
			t.Fatalf("ended early: %+v", a.view.Result)
		}
		a.watch(time.Second)
		expectResult(a, match.Result{Winner: match.Champion, Ending: match.Forfeited})
	})
}

func TestACrashThatNobodyComesBackFromCountsAgainstNobody(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, _ *player) {
		s = s.crash()
		time.Sleep(6 * time.Minute)
		expectResult(s.rejoin(a), match.Result{Winner: match.Nobody, Ending: match.Void})
	})
}

func TestChatIsRelayedLimitedAndKeptOnlyInAReport(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, b *player) {
		refusal := func(kind match.MoveType, text string) string {
			a.try(match.Move{Type: kind, Text: text})
			if last := a.answers[len(a.answers)-1]; last.Reason != nil {
				return last.Reason.Code
			}
			return ""
		}
		for _, c := range []struct {
			kind       match.MoveType
			text, want string
		}{
			{api.Chat, " ", "chat.empty"}, {api.Chat, strings.Repeat("é", 281), "chat.long"}, {api.Emote, "rude", "chat.emote"},
			{api.Chat, "I had 455\nby the canal", ""}, {api.Emote, "luck", ""}, {api.Chat, "3", ""}, {api.Chat, "4", ""}, {api.Chat, "5", ""},
			{api.Chat, "6", "chat.rate"},
		} {
			if got := refusal(c.kind, c.text); got != c.want {
				t.Errorf("%s %.20q: refusal %q, want %q", c.kind, c.text, got, c.want)
			}
		}
		if b = s.rejoin(b); len(b.last.Chat) != 5 || b.last.Chat[0].Text != "I had 455 by the canal" || b.last.Chat[1].Emote != "luck" {
			t.Fatalf("the transcript is %+v", b.last)
		}
		b.play(match.Move{Type: api.Report, Text: "abuse"})
		if got := s.store.reports; len(got) != 1 || got[0].Chat[2] != (live.Quote{From: "reported", Text: "3"}) {
			t.Fatalf("the reports are %+v", got)
		}
	})
}

func TestABlockSilencesChatAtOnceAndItStaysReportableForTenMinutes(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, b *player) {
		s.store.blocked = true
		a.try(match.Move{Type: api.Chat, Text: "rude"})
		if b.listen(); len(b.last.Chat) > 0 || len(s.rejoin(b).last.Chat) > 0 {
			t.Fatal("a blocked player was heard")
		}
		a.play(match.Move{Type: match.Resign})
		a.leave()
		s.rejoin(b).leave()
		log, _ := s.store.MatchLog(s.Context(), s.id)
		quoted := func(player string) []live.Quote {
			quotes, _ := s.hall.Chat(s.Context(), s.id, player)
			return quotes
		}
		reporter := log.Contestants[b.view.Seat].Player
		time.Sleep(10 * time.Minute)
		if got := quoted(reporter); len(got) != 1 || got[0] != (live.Quote{From: "reported", Text: "rude"}) || len(quoted("stranger")) > 0 {
			t.Errorf("after ten minutes the lines are %+v", got)
		}
		if time.Sleep(time.Minute); len(quoted(reporter)) > 0 {
			t.Error("the lines are kept for good")
		}
	})
}

func TestAStoppedServerCountsAgainstNobody(t *testing.T) {
	betweenPeople(t, true, func(s *stage, a, b *player) {
		a.watch(25 * time.Second)
		s.hall.Stall(61 * time.Second)
		a.leave()
		b.leave()
		time.Sleep(2 * time.Minute)
		a, _ = s.rejoin(a), s.rejoin(b)
		if a.listen(); a.view.Result != nil || a.view.Round.Number != 1 || a.left() != 10_000 {
			t.Fatalf("went on in round %d with %d ms, and the result %+v", a.view.Round.Number, a.left(), a.view.Result)
		}
	})
}

func TestAMatchThatNobodyOpensIsVoid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newPair(t, true)
		s.hall.Attend(30 * time.Second)
		time.Sleep(2 * time.Minute)
		expectResult(s.join("p1"), match.Result{Winner: match.Nobody, Ending: match.Void})
	})
}
