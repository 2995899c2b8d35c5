package cryptic

import (
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) history(v *page.Visit) error {
	results, err := a.Scoreboard.History(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	body := crypticapi.Results{Results: make([]crypticapi.Result, len(results))}
	for i, r := range results {
		body.Results[i] = crypticapi.NewResult(r)
	}
	return v.JSON(body)
}

// record answers with the whole history, so that the browser learns which results stand.
func (a Pages) record(v *page.Visit) error {
	var body crypticapi.Results
	if err := v.ReadJSON(&body); err != nil {
		return err
	}
	results := make([]cryptic.Result, len(body.Results))
	for i, r := range body.Results {
		var err error
		if results[i], err = r.Parse(); err != nil {
			return err
		}
	}
	if err := v.Enrol(); err != nil {
		return err
	}
	if err := a.Scoreboard.Record(v.R.Context(), v.Player.ID, results, daily.SourceOf(v.Address())); err != nil {
		return err
	}
	return a.history(v)
}

func (a Pages) standing(v *page.Visit) error {
	day, err := daily.Parse(v.R.PathValue("date"))
	if err != nil {
		return err
	}
	standing, err := a.Scoreboard.Standing(v.R.Context(), v.Player.ID, day)
	if err != nil {
		return err
	}
	return v.JSON(crypticapi.Standing(standing))
}
