package room

import (
	"encoding/json"
	"fmt"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// command is a move that only the host may make.
type command func(*Room, Move) *reason.Reason

var commands = map[MoveType]command{
	Start:    (*Room).start,
	Again:    (*Room).again,
	Direct:   (*Room).direct,
	Rules:    (*Room).setRules,
	Teams:    (*Room).formTeams,
	Run:      switching(func(s *Settings) *bool { return &s.Run }),
	Lock:     switching(func(s *Settings) *bool { return &s.Locked }),
	Talk:     switching(func(s *Settings) *bool { return &s.Chat }),
	Show:     noting(cleared),
	Close:    noting(closed),
	Rename:   onMember((*Room).rename),
	Remove:   onMember((*Room).remove),
	HandOver: onMember((*Room).handOver),
}

func switching(setting func(*Settings) *bool) command {
	return func(r *Room, move Move) *reason.Reason {
		r.arrange(func(s *Settings) { *setting(s) = move.On })
		return nil
	}
}

func noting(what eventType) command {
	return func(r *Room, _ Move) *reason.Reason {
		r.emit(Event{Type: what})
		return nil
	}
}

func onMember(do command) command {
	return func(r *Room, move Move) *reason.Reason {
		if !r.members.has(move.Member) {
			return errNoMember
		}
		return do(r, move)
	}
}

var errNoMember = reason.New("room.member")

func (r *Room) arrange(change func(*Settings)) {
	settings := r.settings
	change(&settings)
	r.emit(Event{Type: arranged, Settings: &settings})
}

func (r *Room) setRules(move Move) *reason.Reason {
	if r.game != nil {
		return errPlaying
	}
	rules, why := r.rulebook.Complete(move.Rules)
	if why == nil {
		r.arrange(func(s *Settings) { s.Rules = rules })
	}
	return why
}

func (r *Room) start(Move) *reason.Reason {
	switch {
	case r.game != nil:
		return nil
	case r.members.players() == 0:
		return reason.New("room.empty")
	case r.games >= maxGames:
		return reason.New("room.games", "max", maxGames)
	}
	r.emit(Event{Type: began})
	if err := r.openGame(nil); err != nil {
		panic(err) // its rulebook has passed these rules
	}
	for seat := range r.members {
		r.seatInGame(play.Seat(seat))
	}
	r.attendGame()
	r.relay(r.game.Advance(0))
	return nil
}

// openGame gives each game a seed of its own, which tells nothing of the next.
func (r *Room) openGame(events []json.RawMessage) (err error) {
	if r.game, err = r.rulebook.Open(r.settings.Rules, play.Seed(fmt.Sprintf("%s/%d", r.seed, r.games)), events); err == nil {
		r.watch.set(r.game.Status(), r.now)
	}
	return err
}

func (r *Room) again(Move) *reason.Reason {
	if r.playing() {
		return errPlaying
	}
	if r.game != nil {
		r.game = nil
		r.emit(Event{Type: putAway})
	}
	return nil
}

func (r *Room) direct(move Move) *reason.Reason {
	if r.game == nil {
		return errNoGame
	}
	events, why := r.game.Direct(play.Move{JSON: move.Move}, r.watch.at(r.now))
	r.relay(events)
	return why
}

func (r *Room) rename(move Move) *reason.Reason {
	name, why := r.members.freeName(move.Text, move.Member)
	if why == nil {
		r.emit(Event{Type: renamed, Seat: move.Member, Member: &Member{move.Member, r.members[move.Member].player, name}})
	}
	return why
}

func (r *Room) remove(move Move) *reason.Reason {
	if move.Member == r.host || move.Member == r.owner {
		return reason.New("room.owner")
	}
	r.depart(move.Member, removed)
	return nil
}

// handOver gives the room away or, from a stand-in, only the running of it.
func (r *Room) handOver(move Move) *reason.Reason {
	e := Event{Type: tookOver, Seat: move.Member}
	if !r.members[move.Member].present {
		return reason.New("room.away")
	}
	if r.host == r.owner {
		e.Type = handed
	}
	r.emit(e)
	return nil
}
