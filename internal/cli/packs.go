package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/packdb"
)

type packsCommand struct {
	Add    packsAdd    `cmd:"" help:"Add a word list, with optional frequency, definition and origin columns."`
	List   packsList   `cmd:"" help:"List the added packs."`
	Remove packsRemove `cmd:"" help:"Remove a pack."`
}

type packsAdd struct {
	File    string `arg:"" help:"The word list."`
	Licence string `help:"The licence file to record with it." aliases:"license" placeholder:"FILE"`
}

func (packsAdd) Help() string { return example("packs add club-words.csv --licence licence.txt") }

func (p packsAdd) Run(c *console) error {
	file, err := os.Open(p.File)
	if err != nil {
		return err
	}
	defer file.Close()
	var licence *packs.File
	if p.Licence != "" {
		terms, err := os.Open(p.Licence)
		if err != nil {
			return err
		}
		defer terms.Close()
		licence = &packs.File{Name: filepath.Base(p.Licence), Reader: terms}
	}
	return c.withStore(func(db *store.DB) error {
		label, omitted, err := packs.New(packdb.New(db)).Add(c.ctx, packs.File{Name: filepath.Base(p.File), Reader: file}, licence)
		if err != nil {
			return err
		}
		return c.print(packLine{Label: label, Omissions: omitted, verb: "Added "})
	})
}

type packsList struct{}

func (packsList) Help() string { return example("packs list") }

func (packsList) Run(c *console) error {
	return c.readAdditions(func(db *store.DB) error {
		labels, err := packs.New(packdb.New(db)).List(c.ctx)
		if err == nil && len(labels) == 0 && !c.JSON {
			fmt.Fprintln(c.out, "No packs have been added. The built-in UK and US words are always there.")
		}
		for i := 0; err == nil && i < len(labels); i++ {
			err = c.print(packLine{Label: labels[i]})
		}
		return err
	})
}

type packsRemove struct {
	Name string `arg:"" help:"The pack's name, as listed."`
}

func (packsRemove) Help() string { return example("packs remove club-words") }

func (p packsRemove) Run(c *console) error {
	return c.amendStore(func(db *store.DB) error {
		label, err := packs.New(packdb.New(db)).Remove(c.ctx, p.Name)
		if err != nil {
			return err
		}
		return c.print(packLine{Label: label, verb: "Removed "})
	})
}

type packLine struct {
	packs.Label
	packs.Omissions
	verb string
}

func (p packLine) human(c *console) string {
	text := fmt.Sprintf("%s%s: %s, SHA-256 %s", p.verb, c.paint(gold, p.Name), c.T("settings.pack.words", "count", p.Words), p.SHA256)
	if p.Licence != "" {
		text += ", licence " + p.Licence
	}
	if p.Skipped > 0 {
		text += "\n" + c.T("packs.skipped", "count", p.Skipped)
	}
	if p.StemsOnly {
		text += "\n" + c.T("packs.stems-only")
	}
	return text
}
