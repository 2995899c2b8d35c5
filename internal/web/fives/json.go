package fives

import (
	"context"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) jsonRoutes(routes page.API) {
	date := page.RequiredQuery("date", "A date like 2026-12-25.")
	page.Receive(routes, "POST /fives/games", "dealFives", "Open a day's game, one of after-play, or one under other rules", a.deal)
	page.Answer(routes, "GET /fives/games/{id}", "getFives", "A game", ofGame(a.Service.Game))
	page.Receive(routes, "POST /fives/games/{id}/guesses", "guessFives", "Play a word", a.guess)
	page.Answer(routes, "GET /fives/games/{id}/result", "getFivesResult", "A finished game's result", a.result)
	page.Answer(routes, "GET /fives/games/{id}/analysis", "getFivesAnalysis", "A finished game's analysis", ofGame(a.Service.Analysis))
	page.Answer(routes, "GET /fives/days", "listFivesDays", "The player's archive", a.days)
	page.Answer(routes, "GET /fives/day", "getFivesDay", "How the player did on a day", onDate(a.Service.DailyResult), date)
	page.Answer(routes, "GET /fives/statistics", "getFivesStatistics", "The player's statistics, as of their date", onDate(a.Service.Statistics), date)
	page.Answer(routes, "GET /fives/standings", "getFivesStandings", "The player's standing in each kind of streak", onDate(a.standings), date)
	page.Receive(routes, "POST /fives/computer", "getComputerTurn", "The computer's guess in a position", a.computerTurn)
	page.Receive(routes, "PUT /fives/offline", "reportFives", "Add a game played in an app, which counts in nobody else's figures", a.recordOffline)
	page.Receive(routes, "PUT /fives/settings", "setFivesSettings", "Change the settings that are sent", saveSettings)
}

// ofGame answers with something about the visitor's game that the path names.
func ofGame[T any](read func(ctx context.Context, player, id string) (T, error)) func(*page.Visit) (T, error) {
	return func(v *page.Visit) (T, error) { return read(v.R.Context(), v.Player.ID, v.R.PathValue("id")) }
}

// onDate answers with something about the visitor on the date in the query.
func onDate[T any](read func(ctx context.Context, player string, day daily.Day) (T, error)) func(*page.Visit) (T, error) {
	return func(v *page.Visit) (none T, err error) {
		day, err := daily.Parse(v.R.FormValue("date"))
		if err != nil {
			return none, err
		}
		return read(v.R.Context(), v.Player.ID, day)
	}
}

func (a Pages) deal(v *page.Visit, deal fivesapi.Deal) (fives.View, error) {
	rules, err := deal.Rules()
	if err != nil {
		return fives.View{}, err
	} else if rules == solver.Classic {
		return a.dealClassic(v, deal)
	}
	if err := v.Enrol(); err != nil {
		return fives.View{}, err
	}
	return a.Service.OpenOther(v.R.Context(), v.Player.ID, rules)
}

func (a Pages) dealClassic(v *page.Visit, deal fivesapi.Deal) (fives.View, error) {
	day, err := daily.Parse(deal.Date)
	if err != nil {
		return fives.View{}, err
	}
	today, err := ownDate(deal.Today)
	if err != nil {
		return fives.View{}, err
	}
	if err := v.Enrol(); err != nil {
		return fives.View{}, err
	}
	if deal.AfterPlay {
		return a.Service.OpenAfterPlay(v.R.Context(), v.Player.ID, day)
	}
	return a.Service.OpenDay(v.R.Context(), v.Player.ID, day, today)
}

// ownDate gives 0 for a client that does not say what its date is.
func ownDate(date string) (daily.Day, error) {
	if date == "" {
		return 0, nil
	}
	return daily.Parse(date)
}

func (a Pages) guess(v *page.Visit, sent fivesapi.Guess) (fives.View, error) {
	today, err := ownDate(sent.Today)
	if err != nil {
		return fives.View{}, err
	}
	guess := fives.Guess{
		Attempt: sent.Attempt, Word: sent.Word, Hard: v.Player.Settings.Fives.Hard, Today: today, From: daily.SourceOf(v.Address()),
	}
	return a.Service.Guess(v.R.Context(), v.Player.ID, v.R.PathValue("id"), guess)
}

func (a Pages) result(v *page.Visit) (fives.Result, error) {
	id := v.R.PathValue("id")
	result, err := a.Service.Result(v.R.Context(), v.Player.ID, id, daily.SourceOf(v.Address()))
	if err == nil && a.ServerCrowd != nil {
		if crowd, known := a.ServerCrowd(v, id); known {
			result.Crowd = crowd
		}
	}
	return result, err
}

func (a Pages) days(v *page.Visit) (fivesapi.Days, error) {
	days, err := a.Service.DailyResults(v.R.Context(), v.Player.ID)
	return fivesapi.Days{Days: days}, err
}

func (a Pages) standings(ctx context.Context, player string, today daily.Day) (fivesapi.Standings, error) {
	standings, err := a.Service.Standings(ctx, player, today)
	return fivesapi.Standings{Standings: standings}, err
}

func (a Pages) computerTurn(v *page.Visit, position fivesapi.Position) (fives.Turn, error) {
	rules, err := position.Rules()
	if err != nil {
		return fives.Turn{}, err
	}
	return a.Service.ComputerTurn(v.R.Context(), rules, position.Word, position.Rows)
}

func (a Pages) recordOffline(v *page.Visit, game fives.OfflineGame) (fives.Crowd, error) {
	if err := v.Enrol(); err != nil {
		return fives.Crowd{}, err
	}
	return a.Service.RecordOffline(v.R.Context(), v.Player.ID, game)
}

func saveSettings(v *page.Visit, sent page.Partial[account.Fives]) (account.Fives, error) {
	err := v.TrySave(func(p *account.Player) error { return sent.Onto(&p.Settings.Fives) })
	return v.Player.Settings.Fives, err
}
