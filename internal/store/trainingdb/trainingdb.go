// Package trainingdb keeps each player's missed rounds, their training session, and their daily shares of the most possible.
package trainingdb

import "github.com/wordhall/wordhall/internal/store"

// Store is this area of a database.
type Store struct{ *store.DB }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{db} }
