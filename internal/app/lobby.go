package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/arena/lobby"
	lobbyweb "github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a *App) lobby(_ context.Context, config Config, router *page.Router) error {
	service := lobby.New(lobby.Config{
		Store: a.store, Register: router.Register, Bus: &lobby.LocalBus{}, SignInOffered: config.SignIn.Offered(), Now: time.Now,
	})
	lobbyweb.Pages{Lobby: service, PublicURL: config.PublicURL}.Routes(router)
	return nil
}
