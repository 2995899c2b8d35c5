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
			report.Failed = append(report.Failed, failedClue{
				Row: f.Row, Clue: f.Clue.Text, Answer: f.Clue.Answer, Part: f.Part, Rule: f.Reason.Code, Reason: c.Explain(f.Reason),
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
	// Failed has an entry for each rule that a clue breaks.
	Failed []failedClue `json:"failed"`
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
	clues := 0
	for i, f := range r.Failed {
		if i == 0 || f.Row != r.Failed[i-1].Row {
			clues++
			text.WriteString(strings.TrimSpace(c.T("clues.row", "row", f.Row, "text", f.Clue)+" "+c.paint(gold, f.Answer)) + "\n")
		}
		text.WriteString("  " + f.Part + ": " + f.Reason + " (" + f.Rule + ")\n")
	}
	return text.String() + c.paint(red, c.T("clues.failed", "failed", clues, "count", r.Clues))
}
