package cli

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/store"
)

type restoreCommand struct {
	File string `arg:"" help:"A file that backup wrote." type:"path"`
}

func (restoreCommand) Help() string {
	return "Stop the server first. The database that is replaced stays in the data folder under another name.\n\n" +
		example("restore wordhall-2026-12-25.db", "restore wordhall-2026-12-25.db --data-dir /var/lib/wordhall")
}

func (r restoreCommand) Run(c *console) error {
	if c.DatabaseURL != "" {
		return reason.New("store.restore-postgres")
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM) // so that half a copy is cleared away
	defer stop()
	database := app.DatabaseFile(c.DataDir)
	kept, err := store.Restore(ctx, database, r.File, time.Now())
	if err != nil {
		return err
	}
	return c.print(restored{File: r.File, Database: database, Kept: kept})
}

type restored struct {
	File     string `json:"file"`
	Database string `json:"database"`
	Kept     string `json:"kept"`
}

func (r restored) human(*console) string {
	text := "Restored " + r.File + " as " + r.Database
	if r.Kept == "" {
		return text + "\nThat folder had no database before. If your server uses another, name it with --data-dir."
	}
	return text + "\nThe database that it replaced is kept as " + r.Kept
}
