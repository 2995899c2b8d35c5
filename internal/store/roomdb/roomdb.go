// Package roomdb keeps what lies beside a room's log: its code, its owner, and whose each seat is.
package roomdb

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

// Store is this area of a database.
type Store struct{ matchdb.Store }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{matchdb.New(db)} }

// RoomCode returns the id of a code's room. A class shares an address, so its wrong codes are counted apart from any others.
func (s Store) RoomCode(ctx context.Context, code, address string) (string, error) {
	return socialdb.New(s.DB).TryCodeWithin(ctx, room.MaxWrongCodes, "SELECT id FROM rooms WHERE code = $1", code, []string{"rooms " + address}, time.Now())
}

// Members lists the seats whose players still exist.
func (s Store) Members(ctx context.Context, id string) ([]room.Member, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, m *room.Member) error { return row.Scan(&m.Seat, &m.Player, &m.Name) },
		"SELECT seat, player_id, name FROM room_members WHERE room_id = $1", id)
}

// Room returns one room, or [room.ErrMissing].
func (s Store) Room(ctx context.Context, id, player string) (room.Listing, error) {
	found, err := s.listings(ctx, "LEFT JOIN", "WHERE rooms.id = $2", player, id)
	return store.First(found, err, room.ErrMissing)
}

// Rooms lists the latest that a player has a seat in, the open ones first.
func (s Store) Rooms(ctx context.Context, player string) ([]room.Listing, error) {
	return s.listings(ctx, "JOIN", "ORDER BY ending IS NOT NULL, created_at DESC LIMIT 12", player)
}

// LastRules returns the rules of the latest room for a game that a player owns, or nil.
func (s Store) LastRules(ctx context.Context, player, game string) (json.RawMessage, error) {
	found, err := s.listings(ctx, "LEFT JOIN", "WHERE owner_id = $1 ORDER BY created_at DESC LIMIT 12", player)
	for _, l := range found {
		if l.Game == game {
			return l.Rules, err
		}
	}
	return nil, err
}

// listings takes the game from the options of each room's log.
func (s Store) listings(ctx context.Context, join, rest string, args ...any) ([]room.Listing, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, l *room.Listing) error {
		return row.Scan(store.FromJSON(l), &l.ID, &l.Code, (*[]byte)(&l.Rules), &l.Closed, &l.Member)
	}, `SELECT options, rooms.id, code, rules, ending IS NOT NULL, seat IS NOT NULL FROM rooms JOIN matches ON matches.id = rooms.id `+
		join+" room_members ON room_id = rooms.id AND player_id = $1 AND gone = 0 "+rest, args...)
}
