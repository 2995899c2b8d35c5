package hosted_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
)

// word finds a decent word of some length in the rack.
func (p *party) word(length int) string {
	for e := range lexicon.Builtin(lexicon.UK).Within(p.screen.View.Round.Rack) {
		if len(e.Word) == length && !lexicon.Offensive(e.Word) {
			return e.Word
		}
	}
	p.t.Fatal("no such word")
	return ""
}

func (p *party) start() {
	p.do(p.host, say{"type": "start"})
	p.direct("hurry")
}

func TestTheRevealGroupsEqualAnswersAndKeepsARefusedWordToItsWriter(t *testing.T) {
	for scoring, short := range map[string]int{"everyone": 3, "best": 0} {
		throw(t, `{"order": "L", "scoring": "`+scoring+`"}`, true, func(p *party) {
			ann, bob, cat, dan := p.join("Ann"), p.join("Bob"), p.join("Cat"), p.join("Dan")
			p.start()
			bob.Sent = nil
			p.submit(ann, p.word(3))
			expect(p.t, "what another writer is sent", len(bob.Sent), 0)
			expect(p.t, "the count", [3]int{p.screen.View.Answered, p.host.View.Answered, p.screen.View.Writers}, [3]int{1, 1, 4})
			expect(p.t, "the screen's answers", len(p.screen.View.Answers), 0)
			expect(p.t, "the host's word", p.try(p.host, say{"type": "submit", "text": "cat"}), "move.not-now")
			p.submit(bob, p.word(4))
			p.submit(cat, strings.ToUpper(p.word(4)))
			p.submit(dan, "zzzzq")
			p.wait(31 * time.Second)

			expect(p.t, "answers", p.screen.View.Answers, []match.Answer{
				{Text: p.word(4), Value: 4, Points: 4, Seats: []play.Seat{2, 3}}, {Text: p.word(3), Value: 3, Points: short, Seats: []play.Seat{1}},
			})
			for _, phone := range p.phones {
				shown, _ := json.Marshal(phone.View)
				expect(p.t, "seeing the refused word", strings.Contains(string(shown), "zzzzq"), phone == dan)
			}
			expect(p.t, "a player's next", p.try(ann, say{"type": "next"}), "move.not-now")
			p.wait(10 * time.Minute)
			expect(p.t, "the phase without the host's word", ann.View.Phase, match.Revealing)
		})
	}
}

func TestALatecomerPlaysFromTheNextRoundAndThePickPassesOverWhoeverIsAway(t *testing.T) {
	throw(t, `{"order": "LLLL"}`, true, func(p *party) {
		ann, bob := p.join("Ann"), p.join("Bob")
		p.start()
		expect(p.t, "the first chooser", ann.View.Round.Chooser, 1)
		late := p.join("Late")
		expect(p.t, "a word at once", p.try(late, say{"type": "submit", "text": p.word(3)}), "move.not-now")
		p.submit(bob, p.word(3))
		bob.Leave()
		p.do(ann, say{"type": "done"})
		expect(p.t, "the phase", ann.View.Phase, match.Revealing)

		p.direct("next")
		expect(p.t, "the second chooser", ann.View.Round.Chooser, late.View.You.Seat)
		p.do(late, say{"type": "fill"})
		p.submit(late, p.word(4))
		p.direct("hurry", "next", "hurry")
		p.submit(p.connect("Bob"), p.word(4))
		p.direct("skip")
		expect(p.t, "the round after a skip", ann.View.Round.Number, 4)
		expect(p.t, "scores", p.scores(), map[string]int{"Host": 0, "Ann": 0, "Bob": 3, "Late": 4})
	})
}

func TestEveryoneTypesAConundrumAndTheFirstRightAnswerHasABonus(t *testing.T) {
	throw(t, `{"order": "C"}`, false, func(p *party) {
		ann, bob, cat := p.join("Ann"), p.join("Bob"), p.join("Cat")
		p.start()
		answer, _ := conundrum.Solve(lexicon.Builtin(lexicon.UK), ann.View.Round.Rack)
		expect(p.t, "a buzz", p.try(ann, say{"type": "buzz"}), "move.not-now")
		p.submit(ann, ann.View.Round.Rack)
		expect(p.t, "an early ruling", ann.View.Entry.Submitted.Reason, nil)
		p.do(p.host, say{"type": "draft", "lines": []string{answer.Word}})
		p.wait(time.Second)
		p.submit(cat, answer.Word)
		p.wait(time.Second)
		p.submit(bob, answer.Word)
		p.wait(30 * time.Second)
		expect(p.t, "scores", p.scores(), map[string]int{"Host": 10, "Ann": 0, "Bob": 10, "Cat": 10 + match.FirstBonus})
	})
}

func TestATeamScoresItsBestAnswerAndEveryGameHasItsResults(t *testing.T) {
	throw(t, `{"order": "L"}`, true, func(p *party) {
		ann, bob := p.join("Ann"), p.join("Bob")
		expect(p.t, "one team", p.try(p.host, say{"type": "teams", "team": 1}), "room.teams")
		p.do(p.host, say{"type": "teams", "team": 2})
		cat := p.join("Cat")
		p.do(cat, say{"type": "team", "member": 3, "team": 2})
		p.do(p.host, say{"type": "run", "on": true})
		p.start()
		expect(p.t, "changing sides", p.try(cat, say{"type": "team", "member": 3, "team": 1}), "room.playing")
		three, four, rack := p.word(3), p.word(4), ann.View.Round.Rack
		p.submit(ann, "zzzzq")
		p.submit(bob, three)
		p.submit(cat, four)
		p.wait(46 * time.Second)
		expect(p.t, "state", ann.View.Room.State, room.Finished)

		p.do(p.host, say{"type": "again"})
		expect(p.t, "bad rules", p.try(p.host, say{"type": "rules", "rules": say{"seconds": 7}}), "setup.seconds")
		p.do(p.host, say{"type": "rules", "rules": say{"order": "LN", "rated": true}})
		p.start()
		expect(p.t, "the same rack", ann.View.Round.Rack == rack, false)
		expect(p.t, "fresh scores", p.scores()["Cat"], 0)
		rows, err := p.Results(p.t.Context(), p.id, "Ann", 1)
		expect(p.t, "results", fmt.Sprint(rows[1:], err), "[[1 Cat 2 4 "+four+" 4] [2 Bob 2 3 "+three+" 3] [3 Ann 1 0  0] [1  2 4  4] [2  1 0  0]] <nil>")
		_, err = p.Results(p.t.Context(), p.id, "stranger", 1)
		expect[error](p.t, "a stranger's results", err, room.ErrMissing)
	})
}

func TestTheFirstPickIsNotGivenToSomeoneWhoIsAway(t *testing.T) {
	throw(t, `{}`, true, func(p *party) {
		p.join("Asleep").Leave()
		ann := p.join("Ann")
		p.start()
		expect(t, "the chooser", ann.View.Round.Chooser, ann.View.You.Seat)
		_, err := p.Results(t.Context(), p.id, "Ann", 0)
		expect(t, "reading the log back", err, nil)
	})
}

func TestAPauseStopsTheRoundsClock(t *testing.T) {
	throw(t, `{"order": "L", "seconds": 15}`, false, func(p *party) {
		p.start()
		p.wait(10 * time.Second)
		p.direct("pause")
		expect(p.t, "the rack", p.screen.View.Round.Rack, "")
		p.wait(time.Hour)
		p.direct("resume")
		p.wait(5 * time.Second)
		expect(p.t, "the phase", p.screen.View.Phase, match.Playing)
		p.wait(time.Second)
		expect(p.t, "the phase", p.screen.View.Phase, match.Revealing)
	})
}

func TestARoomKilledInMidRoundGoesOnWithEveryAcknowledgedAnswer(t *testing.T) {
	throw(t, `{"order": "LL"}`, true, func(p *party) {
		ann, _ := p.join("Ann"), p.join("Gone")
		p.do(p.host, say{"type": "talk", "on": true})
		p.start()
		p.join("Late")
		p.wait(25 * time.Second)
		p.submit(ann, p.word(4))

		p.crash()
		p.host, p.screen, ann = p.connect("Host"), p.connect(""), p.connect("Ann")
		expect(p.t, "halted", ann.View.Room.Halted, true)
		late := p.connect("Late")
		p.wait(24 * time.Second)
		expect(p.t, "the room", [3]bool{ann.View.Room.Halted, ann.View.Room.Chat, late.View.Writing}, [3]bool{false, true, false})
		expect(p.t, "the phase, with ten seconds given", ann.View.Phase, match.Playing)
		p.wait(2 * time.Second)
		expect(p.t, "scores", p.scores(), map[string]int{"Host": 0, "Ann": 4, "Gone": 0})
	})
}
