package hosted_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/room"
)

func TestTheDoorSaysWhySomeoneCannotComeIn(t *testing.T) {
	throw(t, `{}`, true, func(p *party) {
		zoe := p.join("Zoë")
		expect(p.t, "a name that is taken", p.knock("other", " ZOE "), "room.name.conflict")
		expect(p.t, "no name", p.knock("other", "\u200b"), "room.name.empty")
		expect(p.t, "knocking twice", p.knock("Zoë", "Another"), "")
		expect(p.t, "a player's lock", p.try(zoe, say{"type": "lock", "on": true}), "room.host-only")
		p.do(p.host, say{"type": "lock", "on": true})
		expect(p.t, "a locked door", p.knock("other", "Other"), "room.locked.forbidden")
		p.do(p.host, say{"type": "lock"})
		for i := 1; i < room.MaxPlayers; i++ {
			expect(p.t, "one of sixty", p.knock(fmt.Sprint(i), fmt.Sprint("Pupil ", i)), "")
		}
		expect(p.t, "one too many", p.knock("other", "Other"), "room.full")
		expect(p.t, "the host as one too many", p.try(p.host, say{"type": "preside"}), "room.full")

		p.do(p.host, say{"type": "remove", "member": zoe.View.You.Seat})
		expect(p.t, "her line is cut", zoe.Cut, true)
		expect(p.t, "her return", p.knock("Zoë", "Another"), "room.removed.forbidden")
		_, err := p.hall.Join(p.t.Context(), live.Ticket{Match: p.id, Player: "Zoë"})
		expect[error](p.t, "her socket", err, room.ErrRemoved)
		expect(p.t, "her place and name", p.knock("other", "Zoë"), "")
		p.do(p.host, say{"type": "start"})
		expect(p.t, "players", p.screen.View.Room.Players, room.MaxPlayers)
		p.do(p.host, say{"type": "close"})
		expect(p.t, "a closed room", p.knock("last", "Last"), "room.ended")
	})
}

func TestOnlyTheHostSeesANameUntilTheyHaveHadTheChanceToRemoveIt(t *testing.T) {
	throw(t, `{"order": "LL"}`, false, func(p *party) {
		p.join("Rude")
		expect(p.t, "the screen", p.scores(), map[string]int{"Host": 0})
		expect(p.t, "the host's list", p.host.View.You.Roster[1], room.Guest{Seat: 1, Name: "Rude", Hidden: true})
		expect(p.t, "the screen's list", len(p.screen.View.You.Roster), 0)
		p.do(p.host, say{"type": "rename", "member": 1, "text": "Ann"})
		p.do(p.host, say{"type": "start"})
		p.join("Late")
		p.direct("hurry", "hurry", "next", "hurry")
		expect(p.t, "during their first round", p.scores(), map[string]int{"Host": 0, "Ann": 0})
		p.direct("hurry")
		expect(p.t, "after it", p.scores(), map[string]int{"Host": 0, "Ann": 0, "Late": 0})
	})
}

func TestTheLongestSeatedStandsInForAHostWhoIsGoneAMinuteEvenInAPause(t *testing.T) {
	throw(t, `{}`, true, func(p *party) {
		asleep, ann, _ := p.join("Asleep"), p.join("Ann"), p.join("Bob")
		p.do(p.host, say{"type": "start"})
		p.direct("pause")
		asleep.Leave()
		p.host.Leave()
		p.wait(59 * time.Second)
		expect(p.t, "the host", ann.View.Room.Host, 0)
		p.wait(time.Second)
		expect(p.t, "the stand-in", ann.View.Room.Host, ann.View.You.Seat)
		expect(p.t, "removing the owner", p.try(ann, say{"type": "remove", "member": 0}), "room.owner")

		p.host = p.connect("Host")
		p.do(p.host, say{"type": "reclaim"})
		p.do(p.host, say{"type": "hand-over", "member": 3})
		expect(p.t, "taking back a gift", p.try(p.host, say{"type": "reclaim"}), "room.host-only")
		expect(p.t, "the new host", ann.View.Room.Host, play.Seat(3))
	})
}

func TestAHostWhoLeavesHandsOverAtOnceAndAnEmptyRoomCloses(t *testing.T) {
	throw(t, `{}`, false, func(p *party) {
		ann := p.join("Ann")
		p.do(p.host, say{"type": "leave"})
		expect(p.t, "Ann's room", ann.View.You.Owner && ann.View.Room.Host == ann.View.You.Seat, true)
		ann.Leave()
		p.wait(119 * time.Minute)
		expect(p.t, "state", p.screen.View.Room.State, room.Gathering)
		p.wait(time.Minute)
		expect(p.t, "state", p.screen.View.Room.State, room.Closed)
	})
}

func TestChatWaitsForTheHostAndNeverReachesTheScreen(t *testing.T) {
	throw(t, `{}`, true, func(p *party) {
		expect(p.t, "chat", p.try(p.join("Ann"), say{"type": "chat", "text": "hello"}), "room.chat")
		p.do(p.host, say{"type": "talk", "on": true})
		p.do(p.host, say{"type": "chat", "text": "welcome"})
		p.do(p.join("Late"), say{"type": "chat", "text": "sorry"})
		expect(p.t, "the transcript", p.join("Later").Last.Chat, []live.ChatLine{{Seat: 0, Text: "welcome"}, {Seat: 2, Text: "sorry"}})
		expect(p.t, "what the screen heard", len(p.screen.Answers), 0)
	})
}
