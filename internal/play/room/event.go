package room

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/play"
)

// Event is one line of a room's log. A field or type may be added, but never changed or removed.
type Event struct {
	At       play.Millis     `json:"at"`
	Type     eventType       `json:"type"`
	Seat     play.Seat       `json:"seat,omitempty"`
	Team     int             `json:"team,omitempty"`
	Plays    bool            `json:"plays,omitempty"`
	Round    int             `json:"round,omitempty"`
	Settings *Settings       `json:"settings,omitempty"`
	Game     json.RawMessage `json:"game,omitempty"`
	// Member, if set, is stored beside the log and never in it, so that it can go with its player.
	Member *Member `json:"-"`
}

// Member says whose a seat is, and what they are called.
type Member struct {
	Seat         play.Seat
	Player, Name string
}

type eventType string

const (
	joined   eventType = "join"   // Plays, Team, Member; Round is the game's
	renamed  eventType = "rename" // Member
	placed   eventType = "place"  // Plays, Team
	left     eventType = "leave"
	removed  eventType = "remove"
	arrived  eventType = "here"
	wentAway eventType = "away"
	cleared  eventType = "clear" // every name so far
	arranged eventType = "settings"
	handed   eventType = "owner"
	tookOver eventType = "host"
	began    eventType = "begin"
	played   eventType = "game" // Game is one of the game's own events
	putAway  eventType = "again"
	halted   eventType = "halt"
	resumed  eventType = "resume"
	closed   eventType = "close"
)

// Departs reports whether the event ends its seat's membership.
func (e *Event) Departs() bool { return e.Type == left || e.Type == removed }

// SetsOwner reports whether the room may have another owner after the event.
func (e *Event) SetsOwner() bool { return e.Type == handed || e.Type == joined && e.Seat == 0 }

// apply is the only place where the room's own state changes.
func (r *Room) apply(e Event) {
	r.seq, r.now = r.seq+1, e.At
	switch e.Type {
	case played:
	case arranged:
		r.settings = *e.Settings
	case began, putAway, cleared:
		for seat := range r.members {
			r.members[seat].cleared = true
		}
		if e.Type == began {
			r.games++
		}
	case handed:
		r.host, r.owner = e.Seat, e.Seat
	case tookOver:
		r.host = e.Seat
	case halted, resumed:
		r.halted = e.Type == halted
	case closed:
		r.closed = true
	default:
		if int(e.Seat) == len(r.members) {
			r.members = append(r.members, member{})
		}
		r.members[e.Seat].apply(e)
	}
}

func (m *member) apply(e Event) {
	switch e.Type {
	case joined:
		*m = member{plays: e.Plays, team: e.Team, came: e.Round, since: e.At}
	case renamed:
		m.cleared = true
	case placed:
		m.plays, m.team = e.Plays, e.Team
	case left, removed:
		m.gone, m.present, m.since = e.Type, false, e.At
	case arrived, wentAway:
		m.present, m.since = e.Type == arrived, e.At
	}
	if e.Member != nil {
		m.player, m.name = e.Member.Player, e.Member.Name
	}
}

// emit stamps an event, applies it and queues it for the table.
func (r *Room) emit(e Event) {
	e.At = r.now
	r.apply(e)
	r.fresh = append(r.fresh, play.Event{Seq: r.seq, Data: &e})
}

// relay logs the game's events as the room's, and keeps the game's clock in step with them.
func (r *Room) relay(events []play.Event) {
	for _, e := range events {
		data, err := json.Marshal(e.Data)
		if err != nil {
			panic(err) // an event that is not plain data is a fault in its game
		}
		r.emit(Event{Type: played, Game: data})
		r.fresh[len(r.fresh)-1].Concerns = e.Concerns
	}
	r.watch.follow(r.game.Status(), r.now)
}

func (r *Room) flush() []play.Event {
	events := r.fresh
	r.fresh = nil
	return events
}
