// Package ratingdb keeps ratings, the evidence that guards them, and leaderboards.
package ratingdb

import (
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// Store is this area of a database.
type Store struct{ playerdb.Store }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{playerdb.New(db)} }
