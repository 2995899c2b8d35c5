package cryptic

import (
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) recordOffline(v *page.Visit, sent crypticapi.Result) (crypticapi.Standing, error) {
	result, err := sent.Parse()
	if err != nil {
		return crypticapi.Standing{}, err
	}
	if err := v.Enrol(); err != nil {
		return crypticapi.Standing{}, err
	}
	standing, err := a.Scoreboard.RecordOffline(v.R.Context(), v.Player.ID, result)
	return crypticapi.Standing(standing), err
}
