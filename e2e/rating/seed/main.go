// Seed fills the database that it is given with five players and a short season of rated matches between them.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"slices"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
)

func main() {
	if err := seed(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func seed(ctx context.Context, path string) error {
	db, err := store.OpenSQLite(ctx, path)
	if err != nil {
		return err
	}
	players := []string{"OTTER", "HERON", "STOAT", "WREN", "VOLE"}
	for _, id := range players {
		err = errors.Join(err, arenatest.Enrol(ctx, db, id))
	}
	// The weakest meet first, since few wins over newcomers count.
	for i, winner := range slices.Backward(players) {
		for _, loser := range players[i+1:] {
			for _, g := range []*arenatest.Game{
				arenatest.Resigned(winner, loser), arenatest.Resigned(loser, winner), arenatest.Resigned(winner, loser),
			} {
				err = errors.Join(err, g.Store(ctx, db))
			}
		}
	}
	return errors.Join(err, arenatest.Solved(arenatest.Rated, "final", "OTTER", "HERON").Store(ctx, db), db.Close())
}
