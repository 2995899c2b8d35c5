// Package arenadb keeps what follows from Arena matches: rounds, totals, ratings and what each player has seen.
package arenadb

import (
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// Store is this area of a database.
type Store struct{ matchdb.Store }

// New returns this area of the database.
func New(db *store.DB) Store { return Store{matchdb.New(db, Follow)} }
