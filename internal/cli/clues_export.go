package cli

import (
	"time"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
	crypticweb "github.com/wordhall/wordhall/internal/web/cryptic"
)

type cluesExport struct {
	Dir      string `arg:"" help:"A new or empty folder, or an earlier export to bring up to date."`
	Language string `help:"The language of the interface: en, de, fr or pl. The clues are English." enum:"en,de,fr,pl" default:"en"`
}

func (cluesExport) Help() string { return example("clues export ./site") }

func (k cluesExport) Run(c *console) error {
	return c.readAdditions(func(db *store.DB) error {
		schedule := cryptic.Schedule{Runs: crypticdb.New(db), Now: time.Now}
		last, err := crypticweb.Export(c.ctx, schedule, k.Dir, messages.For(k.Language))
		if err != nil {
			return err
		}
		return c.print(exportReport{Dir: k.Dir, Days: int(last), Last: last.String()})
	})
}

type exportReport struct {
	Dir  string `json:"dir"`
	Days int    `json:"days"`
	Last string `json:"last"`
}

func (r exportReport) human(c *console) string {
	return c.T("clues.exported", "dir", r.Dir, "count", r.Days, "last", r.Last)
}
