package crowd

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wordhall/wordhall/internal/arena/integrity"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
)

// audit checks what the server has stored against what the players were told. It comes
// after all play, so that it would see a match which a later restart had rated again.
func (c *crowd) audit(ctx context.Context, bouts []*bout) {
	ctx, cancel := context.WithTimeout(ctx, longestOutage+time.Duration(len(bouts))*50*time.Millisecond)
	defer cancel()
	var auditors errgroup.Group
	auditors.SetLimit(callers / 4)
	for _, b := range bouts {
		if c.Finish {
			c.count(func(r *Report) { r.add(b.result) })
		}
		if b.result != nil {
			auditors.Go(func() error {
				if err := b.audit(ctx); err != nil {
					c.fail(ctx, fmt.Errorf("auditing: %w", err))
				}
				return nil
			})
		}
	}
	_ = auditors.Wait()
}

func (o *Outcomes) add(result *play.Outcome) {
	if result == nil {
		o.Unfinished++
		return
	}
	o.Finished++
	switch result.Ending {
	case play.Forfeited:
		o.Forfeits++
	case play.Void:
		o.Voids++
	}
}

func (b *bout) audit(ctx context.Context) error {
	if b.RoomSize > 0 {
		return b.auditRoom(ctx)
	}
	var log match.Log
	host := b.players[0]
	err := host.persist(ctx, func(ctx context.Context) (err error) {
		log, err = host.client().MatchLog(ctx, b.id)
		return err
	})
	if err != nil {
		return err
	}
	stored, err := match.Restore(log.Setup, match.Kit{}, log.Events)
	if err != nil {
		return err
	}
	if result := stored.Result(); result == nil || *result != *b.result {
		return errors.New("a log has another result than its players saw")
	}
	for _, p := range b.players {
		seat := log.SeatOf(p.id)
		if seat == play.Nobody {
			return errors.New("a log lacks one of its players")
		}
		for round := range p.acked {
			p.verify(round, entered(stored, log.Events, seat, round))
		}
		if b.Finish {
			err = errors.Join(err, p.auditRating(ctx, log.Rules.Rated, seat))
		}
	}
	return err
}

// entered returns what a seat's entry was ruled to be or, if the match ended first, what it had submitted.
func entered(stored *match.Match, events []match.Event, seat play.Seat, round int) (text string) {
	if rounds := stored.Revealed(); round <= len(rounds) {
		if verdict := rounds[round-1].Verdicts[seat]; verdict != nil {
			return verdict.Text
		}
		return ""
	}
	for _, e := range events {
		if e.Type == "submit" && e.Round == round && e.Seat == seat {
			text = e.Text
		}
	}
	return text
}

// auditRating relies on every player being new, and playing once.
func (p *player) auditRating(ctx context.Context, rated bool, seat play.Seat) error {
	want := [2]integrity.Record{{Rating: rating.Start}, {Rating: rating.Start}}
	if result := p.bout.result; rated && result.Ending != play.Void {
		want = integrity.Settle(want, nil, result.Winner, false)
	}
	return p.persist(ctx, func(ctx context.Context) error {
		profile, err := p.client().Ratings().Profile(ctx, "")
		if err == nil && (profile.Details == nil || profile.Details.Standing != want[seat].Standing()) {
			p.count(func(r *Report) { r.Misrated++ })
		}
		return err
	})
}
