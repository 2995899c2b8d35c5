package cryptic

import (
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) recordOffline(v *page.Visit) error {
	var sent crypticapi.Result
	if err := v.ReadJSON(&sent); err != nil {
		return err
	}
	result, err := sent.Parse()
	if err != nil {
		return err
	}
	if err := v.Enrol(); err != nil {
		return err
	}
	standing, err := a.Scoreboard.RecordOffline(v.R.Context(), v.Player.ID, result)
	if err != nil {
		return err
	}
	return v.JSON(crypticapi.Standing(standing))
}
