package fives

import (
	"context"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/web/page"
)

// ofGame answers with something about the visitor's game that the path names.
func ofGame[T any](read func(ctx context.Context, player, id string) (T, error)) func(*page.Visit) error {
	return func(v *page.Visit) error { return reply(v)(read(v.R.Context(), v.Player.ID, v.R.PathValue("id"))) }
}

// onDate answers with something about the visitor on the date in the query.
func onDate[T any](read func(ctx context.Context, player string, day daily.Day) (T, error)) func(*page.Visit) error {
	return func(v *page.Visit) error {
		day, err := daily.Parse(v.R.FormValue("date"))
		if err != nil {
			return err
		}
		return reply(v)(read(v.R.Context(), v.Player.ID, day))
	}
}

func reply(v *page.Visit) func(any, error) error {
	return func(value any, err error) error {
		if err != nil {
			return err
		}
		return v.JSON(value)
	}
}

func (a Pages) deal(v *page.Visit) error {
	var deal fivesapi.Deal
	if err := v.ReadJSON(&deal); err != nil {
		return err
	}
	day, err := daily.Parse(deal.Date)
	if err != nil {
		return err
	}
	today, err := ownDate(deal.Today)
	if err != nil {
		return err
	}
	if err := v.Enrol(); err != nil {
		return err
	}
	if deal.AfterPlay {
		return reply(v)(a.Service.OpenAfterPlay(v.R.Context(), v.Player.ID, day))
	}
	return reply(v)(a.Service.OpenDay(v.R.Context(), v.Player.ID, day, today))
}

// ownDate gives 0 for a client that does not say what its date is.
func ownDate(date string) (daily.Day, error) {
	if date == "" {
		return 0, nil
	}
	return daily.Parse(date)
}

func (a Pages) guess(v *page.Visit) error {
	var sent fivesapi.Guess
	if err := v.ReadJSON(&sent); err != nil {
		return err
	}
	today, err := ownDate(sent.Today)
	if err != nil {
		return err
	}
	guess := fives.Guess{
		Attempt: sent.Attempt, Word: sent.Word, Hard: v.Player.Settings.Fives.Hard, Today: today, From: daily.SourceOf(v.Address()),
	}
	return reply(v)(a.Service.Guess(v.R.Context(), v.Player.ID, v.R.PathValue("id"), guess))
}

func (a Pages) result(v *page.Visit) error {
	return reply(v)(a.Service.Result(v.R.Context(), v.Player.ID, v.R.PathValue("id"), daily.SourceOf(v.Address())))
}

func (a Pages) days(v *page.Visit) error {
	days, err := a.Service.DailyResults(v.R.Context(), v.Player.ID)
	return reply(v)(fivesapi.Days{Days: days}, err)
}

func (a Pages) standings(ctx context.Context, player string, today daily.Day) (fivesapi.Standings, error) {
	standings, err := a.Service.Standings(ctx, player, today)
	return fivesapi.Standings{Standings: standings}, err
}

func (a Pages) computerTurn(v *page.Visit) error {
	var position fivesapi.Position
	if err := v.ReadJSON(&position); err != nil {
		return err
	}
	return reply(v)(a.Service.ComputerTurn(v.R.Context(), position.Word, position.Rows))
}

// saveSettings changes only the settings that are sent.
func saveSettings(v *page.Visit) error {
	err := v.SaveJSON(func(p *account.Player) any { return &p.Settings.Fives })
	return reply(v)(v.Player.Settings.Fives, err)
}
