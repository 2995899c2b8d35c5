package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"The new file to write." type:"path"`
}

func (backupCommand) Help() string { return example("backup wordhall-2026-12-25.db") }

func (b backupCommand) Run(c *console) error {
	if c.DatabaseURL != "" {
		return reason.New("store.backup-postgres")
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM) // so that half a copy is cleared away
	defer stop()
	if err := store.Backup(ctx, app.DatabaseFile(c.DataDir), b.File); err != nil {
		return err
	}
	return c.print(backedUp(b))
}

type backedUp struct {
	File string `json:"file"`
}

func (b backedUp) human(*console) string { return "Wrote " + b.File }
