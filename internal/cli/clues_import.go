package cli

import (
	"context"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

type cluesImport struct {
	File string `arg:"" help:"A table, JSON, JSON Lines, .ipuz or .puz file, or - for standard input."`
	From string `help:"Replace the built-in clues from this date, instead of following the last scheduled day." placeholder:"DATE"`
}

func (cluesImport) Help() string {
	return example("clues import club-clues.csv", "clues import puzzle.ipuz --from 2027-06-01")
}

func (k cluesImport) Run(c *console) error {
	var from *daily.Day
	if k.From != "" {
		day, err := daily.Parse(k.From)
		if err != nil {
			return usageError{err}
		}
		from = &day
	}
	report := importReport{Skipped: []skippedRow{}}
	skip := func(row int, why *reason.Reason) {
		listOrCount(&report.Skipped, &report.Unlisted, func() skippedRow { return skippedRow{row, quoted(c.Explain(why))} })
	}
	// An interrupt lets the import tidy up. A second one ends it at once, which is as safe for the database.
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	err := c.withClueFile(k.File, func(file io.Reader) error {
		return c.withSchedule(func(schedule cryptic.Schedule) error {
			done, err := schedule.Import(ctx, file, from, skip)
			if report.Imported = done.Count; done.Count > 0 {
				report.First, report.Last = done.First.String(), done.Last.String()
			}
			return err
		})
	})
	if err != nil && ctx.Err() != nil {
		return reason.New("cryptic.interrupted")
	} else if err != nil {
		return err
	}
	return c.print(report)
}

type importReport struct {
	Imported int          `json:"imported"`
	First    string       `json:"first,omitempty"`
	Last     string       `json:"last,omitempty"`
	Skipped  []skippedRow `json:"skipped"`
	// Unlisted counts the skipped rows after the first maxListed.
	Unlisted int `json:"unlisted,omitempty"`
}

type skippedRow struct {
	Row    int    `json:"row"`
	Reason string `json:"reason"`
}

// human gives neighbouring rows that share a reason one line, as they all do in a second import.
func (r importReport) human(c *console) string {
	var text strings.Builder
	for rest := r.Skipped; len(rest) > 0; {
		first, n := rest[0], 1
		for n < len(rest) && rest[n] == (skippedRow{first.Row + n, first.Reason}) {
			n++
		}
		text.WriteString(c.T("clues.rows", "count", n, "row", first.Row, "last", first.Row+n-1, "text", first.Reason) + "\n")
		rest = rest[n:]
	}
	if len(r.Skipped) > 0 {
		text.WriteString(c.unlisted(r.Unlisted) + c.T("clues.skipped", "count", len(r.Skipped)+r.Unlisted) + " ")
	}
	if r.Imported == 0 {
		return text.String() + c.T("clues.imported.none")
	}
	return text.String() + c.paint(green, c.T("clues.imported", "count", r.Imported, "first", r.First, "last", r.Last))
}
