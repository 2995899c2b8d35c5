package cli

import (
	"io"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic"
)

type cluesCheck struct {
	File string `arg:"" optional:"" help:"A file of clues with their parses, or - for standard input."`
}

func (cluesCheck) Help() string { return example("clues check", "clues check my-clues.jsonl") }

func (k cluesCheck) Run(c *console) (err error) {
	report := checkReport{Failed: []failedClue{}}
	check := func(file io.Reader) (err error) {
		report.Clues, err = cryptic.Check(file, func(f cryptic.Failure) {
			if f.Row != report.lastRow {
				report.failedClues, report.lastRow = report.failedClues+1, f.Row
			}
			listOrCount(&report.Failed, &report.Unlisted, func() failedClue {
				return failedClue{
					Row: f.Row, Clue: quoted(f.Clue.Text), Answer: quoted(f.Clue.Answer),
					Part: quoted(f.Part), Rule: f.Reason.Code, Reason: quoted(c.Explain(f.Reason)),
				}
			})
		})
		return err
	}
	if k.File == "" {
		err = check(cryptic.BuiltinFile())
	} else {
		err = c.withClueFile(k.File, check)
	}
	if err == nil {
		err = c.print(report)
	}
	if err == nil && len(report.Failed) > 0 {
		return errReported
	}
	return err
}

type checkReport struct {
	Clues int `json:"clues"`
	// Failed has an entry for each rule that a clue breaks, as far as maxListed. Unlisted counts the rest.
	Failed   []failedClue `json:"failed"`
	Unlisted int          `json:"unlisted,omitempty"`

	failedClues, lastRow int
}

type failedClue struct {
	Row    int    `json:"row"`
	Clue   string `json:"clue"`
	Answer string `json:"answer"`
	Part   string `json:"part"`
	Rule   string `json:"rule"`
	Reason string `json:"reason"`
}

func (r checkReport) human(c *console) string {
	if len(r.Failed) == 0 {
		return c.paint(green, c.T("clues.proved", "count", r.Clues))
	}
	var text strings.Builder
	for i, f := range r.Failed {
		if i == 0 || f.Row != r.Failed[i-1].Row {
			text.WriteString(strings.TrimSpace(c.T("clues.row", "row", f.Row, "text", f.Clue)+" "+c.paint(gold, f.Answer)) + "\n")
		}
		text.WriteString("  " + f.Part + ": " + f.Reason + " (" + f.Rule + ")\n")
	}
	return text.String() + c.unlisted(r.Unlisted) + c.paint(red, c.T("clues.failed", "failed", c.Number(r.failedClues), "count", r.Clues))
}
