package cli

import (
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

type judgeWord struct {
	dictionary `embed:""`
	Case       []string `arg:"" name:"rack-and-word" help:"A rack and a word, or - to read them from each line of standard input." sep:"none"`
}

func (judgeWord) Help() string { return example("judge word TRANGILED triangle") }

func (j judgeWord) Run(c *console) error {
	words, err := j.open(c)
	if err != nil {
		return err
	}
	return c.cases(j.Case, func(line string) (answer, error) {
		texts := fields(line)
		if len(texts) < 2 {
			return nil, reason.New("cli.form", "form", "TRANGILED triangle")
		}
		rack, why := letters.ParseRack(texts[0])
		if why != nil {
			return nil, why
		}
		word := lexicon.Fold(strings.Join(texts[1:], " "))
		a := wordRuling{ruling: c.rule(letters.Judge(words, rack, word)), word: word}
		if a.Valid {
			a.Points = letters.Points(len(word))
		}
		return a, nil
	})
}

// ruling is a verdict in words, with the code behind them.
type ruling struct {
	Valid  bool   `json:"valid"`
	Reason string `json:"reason"`
	Code   string `json:"code,omitempty"`
}

func (c *console) rule(why *reason.Reason) ruling {
	if why == nil {
		return ruling{Valid: true}
	}
	return ruling{Reason: c.Explain(why), Code: why.Code}
}

func (r ruling) wording(c *console, ifValid string) string {
	if r.Valid {
		return c.paint(green, "valid") + ": " + ifValid
	}
	return c.paint(red, "invalid") + ": " + r.Reason
}

type wordRuling struct {
	ruling
	Points int `json:"points"`
	word   string
}

func (w wordRuling) human(c *console) string {
	return w.wording(c, fmt.Sprintf("%s scores %d", c.letterTiles(w.word), w.Points))
}
