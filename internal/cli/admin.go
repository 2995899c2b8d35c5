package cli

import (
	"cmp"
	"fmt"
)

// printAll prints a list, or for people a note that it is empty.
func printAll[T any](c *console, list []T, none string, line func(T) answer) error {
	if len(list) == 0 && !c.JSON {
		fmt.Fprintln(c.out, none)
	}
	for _, item := range list {
		if err := c.print(line(item)); err != nil {
			return err
		}
	}
	return nil
}

// player names someone, with the id that the admin commands take.
func (c *console) player(name, id string) string {
	if id == "" {
		return "a deleted player"
	}
	return fmt.Sprintf("%s (%s)", c.paint(gold, cmp.Or(name, c.T("player.guest"))), id)
}
