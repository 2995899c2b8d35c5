package room

import (
	"errors"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// The refusals at a room's door.
var (
	ErrMissing = reason.New("room.missing")
	ErrEnded   = reason.New("room.ended")
	ErrRemoved = reason.New("room.removed.forbidden")
	errLocked  = reason.New("room.locked.forbidden")
	errFull    = reason.New("room.full", "max", MaxPlayers)
	errNoName  = reason.New("room.name.empty")
)

// Admit lets a player in, to play from the next round.
func (r *Room) Admit(player, name string, now play.Millis) ([]play.Event, *reason.Reason) {
	seat := r.members.seatOf(player)
	switch {
	case r.closed:
		return nil, ErrEnded
	case r.members.has(seat):
		return nil, nil
	case seat != play.Nobody && r.members[seat].gone == removed:
		return nil, ErrRemoved
	case r.settings.Locked:
		return nil, errLocked
	case r.members.players() >= MaxPlayers || seat == play.Nobody && len(r.members) >= maxMembers:
		return nil, errFull
	case seat == play.Nobody:
		seat = play.Seat(len(r.members))
	}
	name, why := r.members.freeName(name, seat)
	if why != nil {
		return nil, why
	}
	r.now = max(r.now, now)
	e := Event{Type: joined, Seat: seat, Plays: true, Team: r.members.smallestTeam(r.settings.Teams), Member: &Member{seat, player, name}}
	if r.game != nil {
		e.Round = r.game.Status().Round
	}
	r.emit(e)
	r.seatInGame(seat)
	return r.flush(), nil
}

// TurnAway says why a player has no seat.
func (r *Room) TurnAway(player string) *reason.Reason {
	switch seat := r.members.seatOf(player); {
	case r.closed:
		return ErrEnded
	case seat != play.Nobody && r.members[seat].gone == removed:
		return ErrRemoved
	}
	return reason.New("room.outside")
}

// Hush refuses chat until the host allows it.
func (r *Room) Hush() *reason.Reason {
	if !r.settings.Chat || r.closed {
		return reason.New("room.chat")
	}
	return nil
}

// freeName tidies a name for a seat. It refuses one that another member has, in any case and with any accents.
func (ms roster) freeName(typed string, seat play.Seat) (string, *reason.Reason) {
	name, err := account.TidyName(typed)
	if why, refused := errors.AsType[*reason.Reason](err); refused {
		return "", why
	}
	folded := lexicon.Fold(name)
	if folded == "" {
		return "", errNoName
	}
	for other, m := range ms {
		if play.Seat(other) != seat && m.belongs() && lexicon.Fold(m.name) == folded {
			return "", reason.New("room.name.conflict")
		}
	}
	return name, nil
}

// seatInGame tells the game in play whether a member has a part in it.
func (r *Room) seatInGame(seat play.Seat) {
	if m := r.members[seat]; r.playing() {
		r.relay(r.game.Seat(seat, m.plays && m.belongs(), r.watch.at(r.now)))
	}
}

// depart ends a membership. A host's place goes to whoever has been seated longest, and a room with nobody left closes.
func (r *Room) depart(seat play.Seat, how eventType) {
	r.emit(Event{Type: how, Seat: seat})
	r.seatInGame(seat)
	heir := r.members.longestSeated(func(m *member) bool { return m.present })
	if heir == play.Nobody {
		heir = r.members.longestSeated(func(*member) bool { return true })
	}
	switch {
	case heir == play.Nobody:
		r.close()
	case seat == r.owner && seat != r.host:
		r.emit(Event{Type: handed, Seat: r.host})
	case seat == r.owner:
		r.emit(Event{Type: handed, Seat: heir})
	case seat == r.host:
		r.emit(Event{Type: tookOver, Seat: heir})
	}
}

func (r *Room) close() { r.emit(Event{Type: closed}) }
