package cli

import "github.com/wordhall/wordhall/internal/store"

type backupCommand struct {
	File string `arg:"" help:"The new file to write. To restore it, put it in a data folder as wordhall.db." type:"path"`
}

func (backupCommand) Help() string { return example("backup wordhall-2026-12-25.db") }

func (b backupCommand) Run(c *console) error {
	return c.withStore(func(db *store.Store) error {
		if err := db.Backup(c.ctx, b.File); err != nil {
			return err
		}
		return c.print(backedUp(b))
	})
}

type backedUp struct {
	File string `json:"file"`
}

func (b backedUp) human(*console) string { return "Wrote " + b.File }
