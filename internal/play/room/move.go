package room

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// MoveType names something that is done in a room. A message of any other type is a move in its game.
type MoveType string

// The moves of any member.
const (
	Team    MoveType = "team"    // Team, for Member, who unless the host asks must be the sender
	Preside MoveType = "preside" // On: take no part in the game
	Leave   MoveType = "leave"
	Reclaim MoveType = "reclaim" // the owner takes the room back from a stand-in
)

// The host's moves.
const (
	Start    MoveType = "start"
	Again    MoveType = "again"  // put a finished game away, ready for the next
	Direct   MoveType = "direct" // Move, for the game
	Rules    MoveType = "rules"  // Rules
	Teams    MoveType = "teams"  // Team is how many
	Run      MoveType = "run"    // On
	Lock     MoveType = "lock"   // On
	Talk     MoveType = "talk"   // On
	Show     MoveType = "show"   // every name so far
	Rename   MoveType = "rename" // Member, Text
	Remove   MoveType = "remove" // Member
	HandOver MoveType = "hand-over"
	Close    MoveType = "close"
)

// Move is what a member asks of the room.
type Move struct {
	Type   MoveType        `json:"type"`
	Member play.Seat       `json:"member,omitempty"`
	Team   int             `json:"team,omitempty"`
	On     bool            `json:"on,omitempty"`
	Text   string          `json:"text,omitempty"`
	Rules  json.RawMessage `json:"rules,omitempty"`
	Move   json.RawMessage `json:"move,omitempty"`
}

var (
	errNotHost = reason.New("room.host-only")
	errPlaying = reason.New("room.playing")
	errNoGame  = reason.New("room.no-game")
)

// Play makes a move in the room, or passes it to the game.
func (r *Room) Play(seat play.Seat, sent play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	var move Move
	switch why := sent.Read(&move); {
	case why != nil:
		return nil, why
	case r.closed:
		return nil, ErrEnded
	case r.halted:
		return nil, reason.New("move.paused")
	}
	r.now = max(r.now, now)
	why := r.play(seat, move, sent)
	return r.flush(), why
}

func (r *Room) play(seat play.Seat, move Move, sent play.Move) *reason.Reason {
	switch move.Type {
	case Team:
		return r.joinTeam(seat, move.Member, move.Team)
	case Preside:
		return r.preside(seat, move.On)
	case Leave:
		r.depart(seat, left)
		return nil
	case Reclaim:
		if seat != r.owner {
			return errNotHost
		}
		r.emit(Event{Type: tookOver, Seat: seat})
		return nil
	}
	if command, known := commands[move.Type]; known && seat == r.host {
		return command(r, move)
	} else if known {
		return errNotHost
	}
	if r.game == nil {
		return errNoGame
	}
	events, why := r.game.Play(seat, sent, r.watch.at(r.now))
	r.relay(events)
	return why
}

// preside takes a member out of play between games, or brings them in at any time.
func (r *Room) preside(seat play.Seat, on bool) *reason.Reason {
	switch {
	case on != r.members[seat].plays:
		return nil
	case on && seat != r.host:
		return errNotHost
	case on && r.game != nil:
		return errPlaying
	case !on && r.members.players() >= MaxPlayers:
		return errFull
	}
	e := Event{Type: placed, Seat: seat, Plays: !on}
	if e.Plays {
		e.Team = r.members.smallestTeam(r.settings.Teams)
	}
	r.emit(e)
	r.seatInGame(seat)
	return nil
}
