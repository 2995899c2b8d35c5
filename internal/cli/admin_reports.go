package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

type adminReports struct {
	Player string `arg:"" optional:"" help:"List only the reports about the player with this id."`
	Limit  int    `help:"The most reports to list." default:"100"`
}

func (adminReports) Help() string {
	return example("admin reports", "admin reports "+examplePlayer+" --json")
}

func (a adminReports) Validate() error {
	if a.Limit < 1 {
		return errors.New("--limit must be at least 1")
	}
	return nil
}

func (a adminReports) Run(c *console) error {
	return c.readStore(func(db *store.DB) error {
		reports, err := socialdb.New(db).Reports(c.ctx, strings.ToUpper(a.Player), a.Limit)
		if err != nil {
			return err
		}
		return printAll(c, reports, "There are no reports.", newReportLine)
	})
}

type reportLine social.FiledReport

func newReportLine(r social.FiledReport) answer {
	r.At = r.At.UTC()
	return reportLine(r)
}

func (r reportLine) human(c *console) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s UTC  %s: %s\n  reported by %s", r.At.Format(time.DateTime),
		c.paint(red, r.Cause), c.player(r.ReportedName, r.Reported), c.player(r.ReporterName, r.Reporter))
	if r.Match != "" {
		fmt.Fprintf(&text, " in match %s", r.Match)
	}
	for _, line := range r.Chat {
		fmt.Fprintf(&text, "\n    %s: %s", line.From, oneLine(line.Text))
	}
	return text.String()
}
