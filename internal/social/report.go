package social

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/reason"
)

// Causes are the grounds for a report.
var Causes = []string{"abuse", "cheating", "name"}

// CheckCause refuses anything but one of the [Causes].
func CheckCause(cause string) *reason.Reason {
	if slices.Contains(Causes, cause) {
		return nil
	}
	return reason.New("report.cause", "causes", strings.Join(Causes, ", "))
}

// Report is one player's complaint about another.
type Report struct {
	Match, Reporter, Reported string
	Cause                     string
	Chat                      []Quote
}

// Quote is a line of chat in a report. From is "reporter" or "reported".
type Quote struct {
	From string `json:"from"`
	Text string `json:"text"`
}

// FiledReport is a complaint about a player, as an operator sees it. It has no match if the
// two never played, and neither id nor name for a player who has since deleted their account.
type FiledReport struct {
	Match        string `json:"match"`
	Reporter     string `json:"reporter"`
	ReporterName string `json:"reporter_name"`
	Reported     string `json:"reported"`
	ReportedName string `json:"reported_name"`
	// Cause is abuse, cheating or name.
	Cause string    `json:"cause"`
	Chat  []Quote   `json:"chat"`
	At    time.Time `json:"at"`
}

// Transcripts hold the last lines of a match's chat, while it lasts and for a short time after.
type Transcripts interface {
	Chat(ctx context.Context, match, player string) ([]Quote, error)
}

// Report files a complaint with the operator, with whatever remains of its match's chat.
func (s *People) Report(ctx context.Context, player string, c api.Complaint) error {
	if why := CheckCause(c.Cause); why != nil {
		return why
	} else if c.Player == player {
		return errSelf
	} else if _, err := s.Person(ctx, player, c.Player); err != nil {
		return err
	}
	met, err := s.store.LastMeeting(ctx, player, c.Player, c.Match)
	if err != nil {
		return err
	} else if met == "" && c.Match != "" {
		return reason.New("match.missing")
	}
	report := Report{Match: met, Reporter: player, Reported: c.Player, Cause: c.Cause}
	if met != "" {
		if report.Chat, err = s.config.Transcripts.Chat(ctx, met, player); err != nil {
			slog.Warn("a report goes without its chat", "match", met, "error", err)
		}
	}
	return s.store.FileReport(ctx, report)
}
