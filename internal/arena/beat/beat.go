// Package beat is Beat my game: a link by which anyone may play the deals of a finished match against its player's answers.
package beat

import (
	"context"
	"crypto/rand"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/daily"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// codeLength gives over 50 bits, since a link lasts and nothing limits tries at it.
const codeLength = 12

// The refusals of a link. One whose sender has gone, or that a block hides, is missing.
var (
	ErrMissing   = reason.New("beat.missing")
	ErrWithdrawn = reason.New("beat.withdrawn.missing")

	errUnplayed = reason.New("beat.unplayed")
	errOwn      = reason.New("beat.own")
)

// Link is one player's game, kept apart from the match that it came from.
type Link struct {
	Code, Sender, Match string
	Rules               match.Rules
	// Deals hold the sender's answers, and Score is what those are worth.
	Deals []round.Deal
	Score int
}

// Taker is someone who has played a link, or has begun to.
type Taker struct {
	Link, Player, Match  string
	Name, Avatar, Colour string
	Finished             bool
	Score                int
	// Against is the sender's score.
	Against int
}

// Store keeps links and their takers.
type Store interface {
	// AddLink returns the code of the sender's standing link to the match, which is the new one's if they had none.
	AddLink(ctx context.Context, l Link) (string, error)
	// Link returns ErrMissing or ErrWithdrawn for one that the viewer cannot play.
	Link(ctx context.Context, code, viewer string) (Link, error)
	// WithdrawLink forgets the answers and the takers, if the link is the sender's.
	WithdrawLink(ctx context.Context, code, sender string) error
	// AddTaker does nothing for someone who has taken the link. A setup, if given, is stored as their match.
	AddTaker(ctx context.Context, t Taker, setup *play.Setup) error
	// Taker has no Match for someone who has not taken the link.
	Taker(ctx context.Context, code, player string) (Taker, error)
	// Takers lists the best who have finished, leaving out any whom a block hides from the viewer.
	Takers(ctx context.Context, code, viewer string, limit int) ([]Taker, error)
	// NewTakers lists those who have finished any of the sender's links since NoteTakers, the latest first.
	NewTakers(ctx context.Context, sender string, limit int) ([]Taker, error)
	NoteTakers(ctx context.Context, code string) error
}

// Service makes links and seats their takers.
type Service struct {
	Store
	Daily *daily.Service
}

// Share returns the code of a link to the sender's part in a finished match.
// Every answer scores its own worth, so that the score to beat is the same for every taker.
func (s Service) Share(ctx context.Context, sender, matchID string, m *match.Match, seat play.Seat) (string, error) {
	deals, score := m.Recording(seat)
	if m.Result() == nil || len(deals) == 0 {
		return "", errUnplayed
	}
	rules := m.Setup().Rules
	rules.Order, rules.Scoring, rules.Rated, rules.Endless, rules.Link, rules.Tournament = match.OrderOf(deals), match.Everyone, false, false, "", ""
	return s.AddLink(ctx, Link{Code: joincode.Draw(codeLength), Sender: sender, Match: matchID, Rules: rules, Deals: deals, Score: score})
}

// Take gives the entrant their one match on a link. If the link is to a Daily Arena, that is their one try at
// the day, so that a link gives no second look at its deals.
func (s Service) Take(ctx context.Context, l Link, e daily.Entrant) (taker Taker, err error) {
	if e.Player == l.Sender {
		return taker, errOwn
	}
	taker = Taker{Link: l.Code, Player: e.Player, Match: rand.Text()}
	var fresh *play.Setup
	if l.Rules.Daily != "" {
		if taker.Match, err = s.Daily.Begin(ctx, e, l.Rules.Daily, daily.Rival{Link: l.Code, Deals: l.Deals}); err != nil {
			return taker, err
		}
	} else {
		l.Rules.Link = l.Code
		fresh = new(arena.Stored(match.Setup{
			Rules: l.Rules, Seed: play.NewSeed(), Repeats: l.Deals, Contestants: play.Contestants{{Player: e.Player}, {Level: match.Recorded}},
		}))
	}
	if err := s.AddTaker(ctx, taker, fresh); err != nil {
		return taker, err
	}
	return s.Taker(ctx, l.Code, e.Player)
}
