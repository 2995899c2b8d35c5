package room

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/wordhall/wordhall/internal/play"
)

const logVersion = 1

// charter is what a room's log has in place of rules: which game it plays.
type charter struct {
	Game string `json:"game"`
}

// Roster knows whose each seat is.
type Roster interface {
	Members(ctx context.Context, room string) ([]Member, error)
}

// Opener returns the [play.Opener] of rooms.
func Opener(rulebooks Rulebooks, roster Roster) play.Opener {
	return func(ctx context.Context, log play.Log) (play.Game, error) {
		members, err := roster.Members(ctx, log.ID)
		if err != nil {
			return nil, err
		}
		return restore(rulebooks, log, members, 0)
	}
}

// restore rebuilds a room as it stands or, given the number of one of its games, as it stood before that was put away.
// Only the game that is then in the room is replayed.
func restore(rulebooks Rulebooks, log play.Log, members []Member, game int) (*Room, error) {
	var c charter
	if err := json.Unmarshal(log.Rules, &c); err != nil || log.Game != Name {
		return nil, ErrMissing
	}
	r := &Room{rulebook: rulebooks[c.Game], seed: log.Seed}
	if r.rulebook == nil {
		return nil, fmt.Errorf("no room can play %q", c.Game)
	}
	var gameEvents []json.RawMessage
	for _, line := range log.Events {
		var e Event
		if err := json.Unmarshal(line, &e); err != nil {
			return nil, err
		}
		if e.Type == putAway && r.games == game {
			break
		}
		switch r.apply(e); e.Type {
		case played:
			gameEvents = append(gameEvents, e.Game)
		case putAway:
			gameEvents = nil
		}
	}
	for _, m := range members {
		if int(m.Seat) < len(r.members) {
			r.members[m.Seat].player, r.members[m.Seat].name = m.Player, m.Name
		}
	}
	for seat := range r.members {
		r.members[seat].present = r.members[seat].present && r.members[seat].belongs() // its player may have been deleted
	}
	if gameEvents == nil {
		return r, nil
	}
	return r, r.openGame(gameEvents)
}
