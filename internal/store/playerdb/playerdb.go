// Package playerdb reads and locks players, for every area.
package playerdb

import "github.com/wordhall/wordhall/internal/store"

// Store is this area of a database.
type Store struct{ *store.DB }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{db} }
