package cryptic

import (
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) resultRoutes(routes page.API) {
	page.Answer(routes, "GET /cryptic/results", "listCrypticResults", "The player's results", a.history)
	page.Receive(routes, "POST /cryptic/results", "addCrypticResults", "Add results, and get all of the player's", a.record)
	page.Receive(routes, "PUT /cryptic/offline", "reportCryptic", "Add a result from an app, which counts in nobody else's figures", a.recordOffline)
	page.Answer(routes, "GET /cryptic/standings/{date}", "getCrypticStanding", "Where the player falls among a day's finishers", a.standing)
}

func (a Pages) history(v *page.Visit) (crypticapi.Results, error) {
	results, err := a.Scoreboard.History(v.R.Context(), v.Player.ID)
	body := crypticapi.Results{Results: make([]crypticapi.Result, len(results))}
	for i, r := range results {
		body.Results[i] = crypticapi.NewResult(r)
	}
	return body, err
}

// record answers with the whole history, so that the browser learns which results stand.
func (a Pages) record(v *page.Visit, body crypticapi.Results) (crypticapi.Results, error) {
	results := make([]cryptic.Result, len(body.Results))
	for i, r := range body.Results {
		var err error
		if results[i], err = r.Parse(); err != nil {
			return crypticapi.Results{}, err
		}
	}
	if err := v.Enrol(); err != nil {
		return crypticapi.Results{}, err
	}
	if err := a.Scoreboard.Record(v.R.Context(), v.Player.ID, results, daily.SourceOf(v.Address())); err != nil {
		return crypticapi.Results{}, err
	}
	return a.history(v)
}

func (a Pages) standing(v *page.Visit) (crypticapi.Standing, error) {
	day, err := daily.Parse(v.R.PathValue("date"))
	if err != nil {
		return crypticapi.Standing{}, err
	}
	if a.ServerStanding != nil {
		if standing, known := a.ServerStanding(v, day); known {
			return standing, nil
		}
	}
	standing, err := a.Scoreboard.Standing(v.R.Context(), v.Player.ID, day)
	return crypticapi.Standing(standing), err
}
