package cli

import (
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

type defineCommand struct {
	dictionary `embed:""`
	Word       []string `arg:"" help:"A word, or - to read one from each line of standard input." sep:"none"`
}

func (defineCommand) Help() string { return example("define rationed") }

func (d defineCommand) Run(c *console) error {
	words, err := d.open(c)
	if err != nil {
		return err
	}
	return c.cases(d.Word, func(line string) (answer, error) {
		texts := fields(line)
		if len(texts) != 1 {
			return nil, reason.New("cli.form", "form", "rationed")
		}
		word := lexicon.Fold(texts[0])
		m := interlude.Explain(words, word)
		return definition{word, m.Base, m.POS, m.Text}, nil
	})
}

type definition struct {
	Word    string `json:"word"`
	Base    string `json:"base"`
	POS     string `json:"pos"`
	Meaning string `json:"meaning"`
}

func (d definition) human(c *console) string {
	if d.Meaning == "" {
		return c.T("define.none")
	}
	heading := c.paint(gold, strings.ToUpper(d.Base))
	if d.POS != "" {
		heading += " (" + d.POS + ")"
	}
	return fmt.Sprintf("%s  %s", heading, d.Meaning)
}
