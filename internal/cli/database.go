package cli

import (
	"errors"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/store"
)

// withStore is for a command that adds to the database, and so may be the first to need one.
func (c *console) withStore(use func(*store.DB) error) error {
	db, err := app.OpenStore(c.ctx, c.DataDir, c.DatabaseURL)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// amendStore is for a command that changes what is there already. It creates no database.
func (c *console) amendStore(use func(*store.DB) error) error {
	if err := store.Exists(app.DatabaseFile(c.DataDir)); err != nil && c.DatabaseURL == "" {
		return err
	}
	return c.withStore(use)
}

// readStore is for a command that only reads. It neither creates nor migrates a database.
func (c *console) readStore(use func(*store.DB) error) error {
	db, err := app.ReadStore(c.ctx, c.DataDir, c.DatabaseURL)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// readAdditions is readStore for what has been added to the built-in words and clues. With no database, nothing has.
func (c *console) readAdditions(use func(*store.DB) error) error {
	err := c.readStore(use)
	if !store.Missing(err) {
		return err
	}
	db, err := store.OpenEmpty(c.ctx)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}
