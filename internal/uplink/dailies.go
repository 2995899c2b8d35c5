package uplink

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/remote"
)

// glance is how long a result on screen waits for the server before it makes do.
const glance = 1500 * time.Millisecond

// report is a day's result, ready to be sent. The server keeps the first that it gets for a day, so a lost answer does no harm.
type report struct {
	game string
	day  daily.Day
	send func(context.Context, remote.Client) (any, error)
}

func fivesReport(g fives.Game) report {
	return report{"fives", g.Day, func(ctx context.Context, c remote.Client) (any, error) { return c.ReportFives(ctx, g.Report()) }}
}

func (u *Uplink) fivesReports(ctx context.Context, player string) (reports []report, err error) {
	games, err := u.fives.FivesGames(ctx, player)
	for _, g := range games {
		if g.Over() && g.Kind != fives.AfterPlay {
			reports = append(reports, fivesReport(g))
		}
	}
	return reports, err
}

func (u *Uplink) crypticReports(ctx context.Context, player string, first, last daily.Day) (reports []report, err error) {
	results, err := u.cryptic.CrypticResults(ctx, player, first, last)
	for _, r := range results {
		reports = append(reports, report{"cryptic", r.Day, func(ctx context.Context, c remote.Client) (any, error) {
			return c.ReportCryptic(ctx, crypticapi.NewResult(r))
		}})
	}
	return reports, err
}

func (u *Uplink) deliver(ctx context.Context, l Link, r report) error {
	answer, err := r.send(ctx, l.Client())
	if err != nil {
		return err
	}
	return u.store.KeepReceipt(ctx, l, r.game, r.day, answer)
}

// sendDailies delivers the results that have no receipt.
func (u *Uplink) sendDailies(ctx context.Context, l Link) error {
	words, err := u.fivesReports(ctx, l.Player)
	if err != nil {
		return err
	}
	clues, err := u.crypticReports(ctx, l.Player, daily.First, math.MaxInt32)
	if err != nil {
		return err
	}
	return errors.Join(u.sendUnsent(ctx, l, words), u.sendUnsent(ctx, l, clues))
}

// sendUnsent takes the reports of one game. One that is refused, as a wrong clock's would be, holds up no other.
func (u *Uplink) sendUnsent(ctx context.Context, l Link, reports []report) error {
	if len(reports) == 0 {
		return nil
	}
	receipts, err := u.store.Receipts(ctx, l, reports[0].game)
	if err != nil {
		return err
	}
	for _, r := range reports {
		if receipts[r.day] == nil && !errors.Is(err, remote.ErrUnreachable) {
			err = errors.Join(err, u.deliver(ctx, l, r))
		}
	}
	return err
}

// placing reads the server's answer to a report: a fresh one if it comes quickly, and otherwise the last. It reports whether there is any.
func (u *Uplink) placing(ctx context.Context, player string, r report, into any) bool {
	l, err := u.Link(ctx, player)
	if err != nil {
		return false
	}
	waiting, cancel := context.WithTimeout(ctx, glance)
	defer cancel()
	_ = u.deliver(waiting, l, r) // the next sync sends what this could not
	receipts, err := u.store.Receipts(ctx, l, r.game)
	return err == nil && json.Unmarshal(receipts[r.day], into) == nil
}

// FivesCrowd places a finished game among the server's players, if it is on a day's word and the server has answered.
func (u *Uplink) FivesCrowd(ctx context.Context, player, id string) (crowd fives.Crowd, known bool) {
	g, err := u.fives.FivesGame(ctx, player, id)
	known = err == nil && g.Over() && g.Kind != fives.AfterPlay && u.placing(ctx, player, fivesReport(g), &crowd)
	return crowd, known
}

// CrypticStanding places the player's result for a day among the server's players, if the server has answered.
func (u *Uplink) CrypticStanding(ctx context.Context, player string, day daily.Day) (standing crypticapi.Standing, known bool) {
	reports, err := u.crypticReports(ctx, player, day, day)
	known = err == nil && len(reports) == 1 && u.placing(ctx, player, reports[0], &standing)
	return standing, known
}
