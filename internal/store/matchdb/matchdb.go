// Package matchdb keeps the logs of live games of any kind, their archives once they end, and the leases under which nodes run them.
package matchdb

import (
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
)

// Follower stores what follows from a change in some game, in the transaction that logs it. It passes over other games.
type Follower func(*store.Tx, play.Change)

// Store is this area of a database.
type Store struct {
	*store.DB
	followers []Follower
}

// New returns this area of the database.
func New(db *store.DB, followers ...Follower) Store { return Store{db, followers} }
