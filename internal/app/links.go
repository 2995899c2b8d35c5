package app

import (
	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/beat"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/beatdb"
	beatweb "github.com/wordhall/wordhall/internal/web/beat"
)

// links are the pages of Beat my game.
func (a *App) links(register *account.Register, dictionaries *packs.Collection) beatweb.Pages {
	return beatweb.Pages{
		Links:   beat.Service{Store: beatdb.New(a.store), Daily: a.dailies.arena.Service},
		Archive: arenadb.New(a.store), Register: register, Packs: dictionaries,
	}
}
