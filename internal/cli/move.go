package cli

import (
	"errors"
	"fmt"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/store"
)

type moveCommand struct{}

func (moveCommand) Help() string {
	return "Stop the server first. The PostgreSQL database must be empty, and the SQLite one keeps its data.\n\n" +
		example("move --database-url postgres://wordhall@localhost/wordhall")
}

func (moveCommand) Run(c *console) error {
	if c.DatabaseURL == "" {
		return usageError{errors.New("say where to with --database-url")}
	}
	from, err := app.ReadStore(c.ctx, c.DataDir, "")
	if store.Missing(err) {
		return fmt.Errorf("there is nothing to move: %s does not exist", app.DatabaseFile(c.DataDir))
	} else if err != nil {
		return err
	}
	defer from.Close()
	return c.withStore(func(to *store.DB) error {
		tables, err := from.MoveTo(c.ctx, to)
		if err != nil {
			return err
		}
		return c.print(moved{tables})
	})
}

type moved struct {
	Tables map[string]int64 `json:"tables"`
}

func (m moved) human(*console) string {
	var rows int64
	for _, count := range m.Tables {
		rows += count
	}
	return fmt.Sprintf("Moved %d rows, holding %d players and %d matches.", rows, m.Tables["players"], m.Tables["matches"])
}
