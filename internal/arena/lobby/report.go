package lobby

import (
	"context"
	"log/slog"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/reason"
)

// Transcripts hold the last lines of a match's chat, while it lasts and for a short time after.
type Transcripts interface {
	Chat(ctx context.Context, match, player string) ([]live.Quote, error)
}

// Report files a complaint with the operator, with whatever remains of its match's chat.
func (s *Service) Report(ctx context.Context, player string, c api.Complaint) error {
	if !slices.Contains(live.Causes, c.Cause) {
		return reason.New("report.cause", "causes", strings.Join(live.Causes, ", "))
	} else if c.Player == player {
		return errSelf
	} else if _, err := s.Person(ctx, player, c.Player); err != nil {
		return err
	}
	met, err := s.store.LastMeeting(ctx, player, c.Player, c.Match)
	if err != nil {
		return err
	} else if met == "" && c.Match != "" {
		return play.ErrNoMatch
	}
	report := live.Report{Match: met, Reporter: player, Reported: c.Player, Cause: c.Cause}
	if met != "" {
		if report.Chat, err = s.config.Transcripts.Chat(ctx, met, player); err != nil {
			slog.Warn("a report goes without its chat", "match", met, "error", err)
		}
	}
	return s.store.FileReport(ctx, report)
}
