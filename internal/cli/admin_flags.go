package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

const examplePlayer = "K3QF7ZB2XW5MRD4HTN6YCVJ2LA"

type adminFlags struct{}

func (adminFlags) Help() string { return example("admin flags") }

func (adminFlags) Run(c *console) error {
	return c.readStore(func(db *store.DB) error {
		flags, err := ratingdb.New(db).Flags(c.ctx)
		if err != nil {
			return err
		}
		return printAll(c, flags, "Nobody is flagged or banned.", newFlagLine)
	})
}

// namedPlayer is the argument of a command that rules on one player.
type namedPlayer struct {
	Player string `arg:"" help:"The player's id, as listed by reports and flags. It also ends the address of their profile."`
}

func (n namedPlayer) apply(c *console, rule func(ratingdb.Store, context.Context, string) (integrity.Flag, error)) error {
	return c.amendStore(func(db *store.DB) error {
		flag, err := rule(ratingdb.New(db), c.ctx, strings.ToUpper(n.Player))
		if err != nil {
			return err
		}
		return c.print(newFlagLine(flag))
	})
}

type adminBan struct{ namedPlayer }

func (adminBan) Help() string { return example("admin ban " + examplePlayer) }

func (a adminBan) Run(c *console) error { return a.apply(c, ratingdb.Store.Ban) }

type adminClear struct{ namedPlayer }

func (adminClear) Help() string { return example("admin clear " + examplePlayer) }

func (a adminClear) Run(c *console) error { return a.apply(c, ratingdb.Store.Pardon) }

type flagLine integrity.Flag

func newFlagLine(f integrity.Flag) answer { return flagLine(f) }

func (f flagLine) human(c *console) string {
	state := c.paint(green, "clear")
	switch {
	case f.Banned:
		state = c.paint(red, "banned")
	case f.ShadowBanned:
		state = c.paint(red, "shadow-banned")
	case f.Warnings > 0:
		state = c.paint(gold, "warned")
	}
	return fmt.Sprintf("%s is %s: integrity %d, warnings %d, rating %d after %s",
		c.player(f.Name, f.Player), state, f.Integrity, f.Warnings, f.Rating, c.T("rating.games", "count", f.Games))
}
