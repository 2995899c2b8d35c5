package fives

import (
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) recordOffline(v *page.Visit) error {
	var game fives.OfflineGame
	if err := v.ReadJSON(&game); err != nil {
		return err
	}
	if err := v.Enrol(); err != nil {
		return err
	}
	return reply(v)(a.Service.RecordOffline(v.R.Context(), v.Player.ID, game))
}
