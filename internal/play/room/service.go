package room

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	codeLength = 6
	// MaxWrongCodes is how many may come from one address in a minute: three slips each for a full room.
	MaxWrongCodes = 3 * MaxPlayers
	// Kept is how long a closed room's results last.
	Kept = 30 * 24 * time.Hour
)

// The refusals of a new room.
var (
	ErrCodeTaken = errors.New("another room has that code")
)

// Listing is a room, as seen from outside by one player.
type Listing struct {
	ID     string `json:"id"`
	Code   string `json:"code"`
	Game   string `json:"game"`
	Closed bool   `json:"closed"`
	// Member says that the player has a seat.
	Member bool `json:"member"`
	// Rules are the latest that the host set.
	Rules json.RawMessage `json:"rules"`
}

// Store keeps rooms.
type Store interface {
	Roster
	Log(ctx context.Context, id string) (play.Log, error)
	// CreateRoom stores a room with its first events, or refuses with [play.ErrHosting] or [ErrCodeTaken].
	CreateRoom(ctx context.Context, code string, setup play.Setup, opening play.Change) error
	// RoomCode returns the id of a code's room, and counts a wrong code against the address.
	RoomCode(ctx context.Context, code, address string) (string, error)
	// Room returns [ErrMissing] for an id that it does not know.
	Room(ctx context.Context, id, player string) (Listing, error)
	// Rooms lists the latest that a player has a seat in, the open ones first.
	Rooms(ctx context.Context, player string) ([]Listing, error)
	// LastRules returns the rules of the latest room for a game that a player owns, or nil.
	LastRules(ctx context.Context, player, game string) (json.RawMessage, error)
}

// Hall runs rooms.
type Hall interface {
	Join(ctx context.Context, ticket live.Ticket) (live.Line, error)
}

// Service opens rooms and lets people in.
type Service struct {
	Store     Store
	Hall      Hall
	Rulebooks Rulebooks
}

// Opening is how a host wants a new room.
type Opening struct {
	Game     string          `json:"game,omitempty"`
	Rules    json.RawMessage `json:"rules,omitempty"`
	Name     string          `json:"name"`
	Presides bool            `json:"presides,omitempty"`
}

// Open makes a room with its host in it.
func (s Service) Open(ctx context.Context, host string, o Opening) (Listing, error) {
	r := &Room{rulebook: s.Rulebooks[o.Game], seed: play.NewSeed()}
	if r.rulebook == nil {
		return Listing{}, reason.New("room.game")
	}
	name, why := r.members.freeName(o.Name, 0)
	if why == nil {
		why = r.setRules(Move{Rules: o.Rules})
	}
	if why != nil {
		return Listing{}, why
	}
	r.emit(Event{Type: joined, Plays: !o.Presides, Member: &Member{Player: host, Name: name}})
	r.emit(Event{Type: cleared})
	rules, _ := json.Marshal(charter{o.Game})
	setup := play.Setup{Game: Name, Version: logVersion, Rules: rules, Deals: json.RawMessage("null"), Seed: r.seed}
	for opening := (play.Change{Match: rand.Text(), Game: r, Events: r.flush()}); ; {
		code := joincode.Draw(codeLength)
		if err := s.Store.CreateRoom(ctx, code, setup, opening); !errors.Is(err, ErrCodeTaken) {
			return Listing{ID: opening.Match, Code: code, Game: o.Game, Member: true, Rules: r.settings.Rules}, err
		}
	}
}

// Find returns the room that a typed code leads to. Address is where the request came from.
func (s Service) Find(ctx context.Context, player, address, code string) (Listing, error) {
	id, err := s.Store.RoomCode(ctx, joincode.Read(code), address)
	if err != nil {
		return Listing{}, err
	}
	return s.Store.Room(ctx, id, player)
}

// Enter asks a room, wherever it runs, for a seat.
func (s Service) Enter(ctx context.Context, id, player, name string) error {
	if strings.TrimSpace(name) == "" {
		return errNoName
	}
	line, err := s.Hall.Join(ctx, live.Ticket{Match: id, Player: player, Name: name})
	if err == nil {
		line.Close()
	}
	return err
}
