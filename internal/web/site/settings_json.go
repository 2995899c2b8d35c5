package site

import (
	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

func settingRoutes(routes page.API) {
	page.Receive(routes, "PUT /settings/sound", "setSound", "Change the volumes that are sent", saveSound)
	page.Receive(routes, "PUT /settings/keys", "setKeys", "Change the Arena shortcuts that are sent", saveKeys)
	page.Answer(routes, "DELETE /settings/keys", "resetKeys", "Go back to the standard shortcuts", resetKeys)
	page.Receive(routes, "PUT /settings/emotes", "setEmotes", "Show or hide emotes", saveEmotes)
}

func saveSound(v *page.Visit, sent page.Partial[account.Sound]) (account.Sound, error) {
	err := v.TrySave(func(p *account.Player) error { return sent.Onto(&p.Settings.Sound) })
	return v.Player.Settings.Sound, err
}

func saveKeys(v *page.Visit, sent page.Partial[account.Keys]) (account.Keys, error) {
	err := v.TrySave(func(p *account.Player) error { return sent.Onto(&p.Settings.Keys) })
	return v.Player.Settings.Keys, err
}

func resetKeys(v *page.Visit) (account.Keys, error) {
	err := v.Save(func(p *account.Player) { p.Settings.Keys = account.StandardKeys })
	return v.Player.Settings.Keys, err
}

func saveEmotes(v *page.Visit, emotes api.EmoteSetting) (api.EmoteSetting, error) {
	return emotes, v.Save(func(p *account.Player) { p.Settings.HideEmotes = !emotes.Shown })
}
