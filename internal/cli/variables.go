package cli

import (
	"os"
	"slices"

	"github.com/alecthomas/kong"
)

// BeforeReset makes an empty variable count as unset. Otherwise a blank
// WORDHALL_ADDR would listen on every interface, and a blank WORDHALL_DATA_DIR lose the player's games.
func (*commands) BeforeReset(parser *kong.Kong) error {
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok {
			flag.Tag.Envs = slices.DeleteFunc(slices.Clone(flag.Tag.Envs), func(name string) bool {
				value, set := os.LookupEnv(name)
				return set && value == ""
			})
		}
		return next(nil)
	})
}
