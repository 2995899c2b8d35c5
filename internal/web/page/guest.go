package page

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/wordhall/wordhall/internal/account"
)

// Enrol makes a guest of a visitor who is about to do something worth keeping. It is undone if the request is refused.
func (v *Visit) Enrol() error {
	if v.Player.ID != "" {
		return nil
	}
	player, token, err := v.router.Register.Enrol(v.R.Context(), v.Address(), "")
	if err == nil {
		player.Settings = v.Player.Settings // a form may have noted choices there, to be saved once it is accepted
		v.Player, v.enrolled = player, true
		v.Remember(token)
		v.SetCookie(enrolledCookie, player.ID, int(account.SessionLife.Seconds()))
	}
	return err
}

// begin starts the answer. If that is a refusal, a guest who was made for the request is a visitor again.
func (v *Visit) begin(status int, contentType string) {
	if v.enrolled && status >= http.StatusBadRequest && status < http.StatusInternalServerError {
		if err := v.router.Register.Unenrol(context.WithoutCancel(v.R.Context()), v.Address(), v.Player.ID); err != nil {
			slog.Warn("a refused request's guest was not removed", "error", err)
		}
		v.Player.ID, v.enrolled = "", false
		v.W.Header().Del("Set-Cookie")
	}
	v.W.Header().Set("Content-Type", contentType)
	v.W.WriteHeader(status)
}

// Save enrols the visitor if need be, and stores a change to them. The change is given
// the player as they are now stored, so it should set only what the request means to.
func (v *Visit) Save(change func(*account.Player)) error {
	return v.TrySave(func(p *account.Player) error { change(p); return nil })
}

// TrySave is [Visit.Save] for a change that may be refused, in which case nothing is stored.
func (v *Visit) TrySave(change func(*account.Player) error) error {
	if err := v.Enrol(); err != nil {
		return err
	}
	player, err := v.router.Register.Change(v.R.Context(), v.Player.ID, change)
	if err == nil {
		v.Player = player
	}
	return err
}
