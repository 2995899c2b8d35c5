// Package lobbydb keeps challenges, and which matches may be watched.
package lobbydb

import "github.com/wordhall/wordhall/internal/store"

// Store is this area of a database.
type Store struct{ *store.DB }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{db} }
