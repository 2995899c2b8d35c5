package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/grid"
)

type gridsCheck struct {
	File string `arg:"" optional:"" help:"A grid's rows and its clues with their parses, or - for standard input."`
}

func (gridsCheck) Help() string { return example("grids check", "grids check my-grid.json") }

func (k gridsCheck) Run(c *console) error {
	grids := slices.Concat(grid.Weekly(), grid.Course())
	if k.File != "" {
		err := c.withClueFile(k.File, func(file io.Reader) error {
			g, err := grid.Read(file)
			g.Name = k.File
			grids = []grid.Grid{g}
			return err
		})
		if err != nil {
			return err
		}
	}
	report := gridsReport{Grids: len(grids), Failed: []failedGrid{}}
	for _, g := range grids {
		report.Clues += len(g.Clues)
		for _, f := range grid.Check(g) {
			listOrCount(&report.Failed, &report.Unlisted, func() failedGrid {
				return failedGrid{Grid: g.Name, Answer: quoted(f.Answer), Rule: f.Reason.Code, Reason: quoted(c.Explain(f.Reason))}
			})
		}
	}
	if err := c.print(report); err != nil || len(report.Failed) == 0 {
		return err
	}
	return errReported
}

type gridsReport struct {
	Grids    int          `json:"grids"`
	Clues    int          `json:"clues"`
	Failed   []failedGrid `json:"failed"`
	Unlisted int          `json:"unlisted,omitempty"`
}

type failedGrid struct {
	Grid   string `json:"grid"`
	Answer string `json:"answer,omitempty"`
	Rule   string `json:"rule"`
	Reason string `json:"reason"`
}

func (r gridsReport) human(c *console) string {
	if len(r.Failed) == 0 {
		return c.paint(green, c.T("grids.proved", "grids", r.Grids, "clues", r.Clues))
	}
	var text strings.Builder
	for _, f := range r.Failed {
		text.WriteString(strings.TrimSpace(f.Grid+" "+c.paint(gold, f.Answer)) + ": " + f.Reason + " (" + f.Rule + ")\n")
	}
	return strings.TrimSpace(text.String() + c.unlisted(r.Unlisted))
}
