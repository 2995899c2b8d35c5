package cli

import (
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/packdb"
)

// dictionary is the flag that chooses the words for a command.
type dictionary struct {
	Pack string `help:"Use an added pack in place of the built-in words." placeholder:"NAME"`
}

func (d dictionary) open(c *console) (words *lexicon.Lexicon, err error) {
	if d.Pack == "" {
		return lexicon.Builtin(c.Spelling), nil
	}
	err = c.readAdditions(func(db *store.DB) error {
		added := packs.New(packdb.New(db))
		if _, err = added.Find(c.ctx, d.Pack); err == nil {
			words, err = added.Open(c.ctx, d.Pack, c.Spelling)
		}
		return err
	})
	return words, err
}

// Validate lets --spelling be given in any letter case.
func (root *commands) Validate() error {
	root.Spelling = lexicon.Spelling(strings.ToLower(string(root.Spelling)))
	if root.Spelling != lexicon.UK && root.Spelling != lexicon.US {
		return fmt.Errorf("--spelling must be uk or us, not %q", root.Spelling)
	}
	return nil
}
